//! What the module exports to JavaScript, and imports from it.

use game_core::dou_dizhu_bots::networks::Networks;
use game_core::{GameId, gomoku_engine};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    #[wasm_bindgen(js_namespace = console)]
    fn error(message: &str);
}

/// A panic is otherwise a bare trap, which names no cause.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| error(&panic.to_string())));
}

/// Answers a call. A bot thinks for at most `think_ms`.
#[wasm_bindgen]
pub fn answer(call: &str, think_ms: f64) -> String {
    let until = now() + think_ms;
    crate::answer(call, &|| now() >= until)
}

/// Hands over a game's weights. False if they do not fit its networks.
#[wasm_bindgen(js_name = supplyWeights)]
pub fn supply_weights(game: &str, bytes: &[u8]) -> bool {
    match GameId::from_name(game) {
        Some(GameId::DouDizhu) => Networks::supply(bytes),
        Some(GameId::Gomoku) => gomoku_engine::network::supply(bytes),
        _ => false,
    }
}
