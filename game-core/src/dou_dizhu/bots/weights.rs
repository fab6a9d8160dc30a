//! Where the trained networks come from. A browser fetches them only if it plays this game.

use std::sync::OnceLock;

use super::networks::Networks;

static TRAINED: OnceLock<Networks> = OnceLock::new();

#[cfg(not(all(feature = "supplied-weights", target_family = "wasm")))]
impl Networks {
    pub fn trained() -> &'static Self {
        TRAINED.get_or_init(|| {
            Self::from_bytes(include_bytes!("weights.bin")).expect("the weights fit the networks")
        })
    }
}

#[cfg(all(feature = "supplied-weights", target_family = "wasm"))]
impl Networks {
    pub fn trained() -> &'static Self {
        TRAINED.get().expect("the host supplies the weights before a bot needs them")
    }

    /// Takes the bytes of `weights.bin`. False if they do not fit the networks.
    pub fn supply(bytes: &[u8]) -> bool {
        Self::from_bytes(bytes).map(|networks| TRAINED.get_or_init(|| networks)).is_some()
    }

    pub fn are_supplied() -> bool {
        TRAINED.get().is_some()
    }
}
