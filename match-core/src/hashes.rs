//! Short hashes that stand for longer things in a log. They are a stored format.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::seats::UserId;

/// A deck, whatever the order of its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeckHash(pub i64);

impl DeckHash {
    pub fn of(card_ids: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let mut ids: Vec<String> = card_ids.into_iter().map(Into::into).collect();
        ids.sort_unstable();
        Self(short_hash(&serde_json::json!(ids).to_string()))
    }
}

/// The `key` that a user gave a command, by which its repeat is recognised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CommandKey(pub i64);

impl CommandKey {
    pub fn of(user: UserId, key: &str) -> Self {
        Self(short_hash(&format!("{} {key}", user.0)))
    }
}

fn short_hash(text: &str) -> i64 {
    let hash = Sha256::digest(text);
    i64::from_be_bytes(*hash.first_chunk().expect("a SHA-256 has 32 bytes"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_hashes_are_fixed() {
        assert_eq!(DeckHash::of(["b", "a", "b"]), DeckHash(-8865305090521746426));
        assert_eq!(CommandKey::of(UserId(7), "tap"), CommandKey(4031841780252702293));
    }
}
