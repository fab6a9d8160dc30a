//! A game and its options, as the first bytes of an input choose them.

use game_core::{GameId, Seed, Setup};
use serde_json::Value;

/// Also gives the seed, and the lines of text that follow.
pub fn read(input: &[u8]) -> Option<(Setup, Seed, std::str::Lines<'_>)> {
    let (&[game, low, high, seed], text) = input.split_first_chunk()?;
    let game = GameId::ALL[usize::from(game) % GameId::ALL.len()];
    let mut choices = usize::from(u16::from_le_bytes([low, high]));
    let choose = |option: game_core::OptionInfo| {
        let value = option.values[choices % option.values.len()].clone();
        choices /= option.values.len();
        (option.name, value)
    };
    let options: Value = game.info().options.into_iter().map(choose).collect();
    let setup = Setup::new(game, &options).ok()?;
    Some((setup, Seed::from_bytes([seed; 32]), str::from_utf8(text).ok()?.lines()))
}
