//! Where the trained network comes from. A browser gets it apart from the module.

use std::sync::OnceLock;

use super::Network;

static TRAINED: OnceLock<Network> = OnceLock::new();

#[cfg(not(all(feature = "supplied-weights", target_family = "wasm")))]
pub fn trained() -> &'static Network {
    TRAINED.get_or_init(|| {
        Network::from_bytes(include_bytes!("gomoku-weights.bin"))
            .expect("the weights fit the network")
    })
}

#[cfg(all(feature = "supplied-weights", target_family = "wasm"))]
pub fn trained() -> &'static Network {
    TRAINED.get().expect("the host supplies the weights before a bot needs them")
}

/// Takes the bytes of `gomoku-weights.bin`. False if they do not fit the network.
#[cfg(all(feature = "supplied-weights", target_family = "wasm"))]
pub fn supply(bytes: &[u8]) -> bool {
    Network::from_bytes(bytes).map(|network| TRAINED.get_or_init(|| network)).is_some()
}

#[cfg(all(feature = "supplied-weights", target_family = "wasm"))]
pub fn is_supplied() -> bool {
    TRAINED.get().is_some()
}
