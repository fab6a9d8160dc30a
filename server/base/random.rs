//! Secrets and ids, all straight from the operating system.

use game_core::Seed;
use match_core::FreshIds;

/// Digits and letters without 0, 1, i, l and o, which people mistake for each other.
const ALPHABET: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";
/// About 99 bits.
const ID_LENGTH: usize = 20;
const CODE_LENGTH: usize = 8;
/// It lasts longer than an invitation, and a client tells the two apart by their lengths.
const FRIEND_CODE_LENGTH: usize = 10;
const CLUB_CODE_LENGTH: usize = 9;
/// About 49 bits.
pub const SIGN_IN_CODE_LENGTH: usize = 10;

pub fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system provides randomness");
    bytes
}

pub fn number() -> u64 {
    u64::from_le_bytes(bytes())
}

/// An id for a row, which no other process will draw. JSON holds it exactly.
pub fn row_id() -> i64 {
    (number() >> 11) as i64
}

/// A number in `0..bound`. For a small bound, the bias is too slight to measure.
pub fn below(bound: usize) -> usize {
    (number() % bound as u64) as usize
}

pub fn shuffled<T>(mut items: Vec<T>) -> Vec<T> {
    (0..items.len()).map(|_| items.swap_remove(below(items.len()))).collect()
}

/// An unguessable public id.
pub fn id() -> String {
    letters(ID_LENGTH)
}

/// Whether `text` could have come from [`id`].
pub fn is_id(text: &str) -> bool {
    text.len() == ID_LENGTH && text.bytes().all(|letter| ALPHABET.contains(&letter))
}

pub fn match_ids() -> FreshIds {
    // Short enough to read aloud.
    let code = letters(CODE_LENGTH).to_ascii_uppercase();
    FreshIds { public_id: id(), code, seed: Seed::from_bytes(bytes()) }
}

pub fn friend_code() -> String {
    letters(FRIEND_CODE_LENGTH).to_ascii_uppercase()
}

pub fn club_code() -> String {
    letters(CLUB_CODE_LENGTH).to_ascii_uppercase()
}

pub fn sign_in_code() -> String {
    letters(SIGN_IN_CODE_LENGTH).to_ascii_uppercase()
}

/// About 59 bits, in groups that are easy to read out.
pub fn password() -> String {
    [letters(4), letters(4), letters(4)].join("-")
}

pub fn pin() -> String {
    format!("{:06}", below(1_000_000))
}

fn letters(length: usize) -> String {
    (0..length).map(|_| char::from(ALPHABET[below(ALPHABET.len())])).collect()
}
