//! Refresh tokens and the tokens in mailed links. Only their hashes are stored.

use sha2::{Digest, Sha256};

use crate::base::{random, text};

pub fn draw() -> String {
    hex::encode(random::bytes::<32>())
}

/// The first half of a token, which its successors repeat.
pub fn family_of(token: &str) -> &str {
    text::trim(token).get(..32).unwrap_or_default()
}

pub fn draw_in_family(family: &str) -> String {
    family.to_owned() + &hex::encode(random::bytes::<16>())
}

/// A token has at least 128 random bits, so a fast hash is enough.
pub fn hash(token: &str) -> [u8; 32] {
    Sha256::digest(text::trim(token)).into()
}
