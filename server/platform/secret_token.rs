//! Refresh tokens and the tokens in reset links. Only their hashes are stored.

use sha2::{Digest, Sha256};

use crate::base::{random, text};

pub fn draw() -> String {
    hex::encode(random::bytes::<32>())
}

/// A token is 256 random bits, so a fast hash is enough.
pub fn hash(token: &str) -> [u8; 32] {
    Sha256::digest(text::trim(token)).into()
}
