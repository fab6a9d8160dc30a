//! A list of moves as people type it: `h8 i9`, `1. H8, 2. I9`, `h8i9` or `黑H8、白I9`.

use super::error::RecordError;
use super::game::Game;
use crate::Refusal;

const NOT_A_MOVE: Refusal =
    Refusal::new("unreadable", "write a move as a letter and a number, from a1 to o15");
/// Words that stand between moves and say nothing that their order does not.
const LABELS: [&str; 6] = ["black", "white", "move", "moves", "b", "w"];
const CHINESE_LABELS: &str = "黑白棋方子第手步";
const WIDE_PUNCTUATION: &str = "、。·•→–—…“”‘’「」【】●○";
const RESULTS: [&str; 3] = ["1-0", "0-1", "1/2-1/2"];

pub fn read(text: &str) -> Result<Game, RecordError> {
    let text = text.trim().to_ascii_lowercase();
    let text = RESULTS.iter().find_map(|result| text.strip_suffix(result)).unwrap_or(&text);
    let mut words = words(text);
    // In `8h 9i` every row comes before its column.
    if words.chunks(2).all(|pair| matches!(pair, [row, it] if is_number(row) && is_letter(it))) {
        words.chunks_mut(2).for_each(<[_]>::reverse);
    }
    let (mut game, mut rest) = (Game::default(), &words[..]);
    while let [word, after @ ..] = rest {
        let earlier = game.moves.len();
        rest = after;
        match after {
            [row, after @ ..] if is_letter(word) && is_number(row) => {
                let name = [*word, row].concat();
                let point = name.parse().map_err(|why| RecordError::of_move(earlier, &name, why));
                game.moves.push(point?);
                rest = after;
            }
            _ if LABELS.contains(word) => {}
            // Any other number is more likely a move that has lost its letter.
            _ if word.parse().is_ok_and(|it: usize| it == earlier + 1 || it == earlier / 2 + 1) => {
            }
            _ => return Err(RecordError::of_move(earlier, word, NOT_A_MOVE)),
        }
    }
    Ok(game)
}

/// The runs of digits, and the runs of anything else that is no separator.
fn words(text: &str) -> Vec<&str> {
    let is_separator = |it: char| {
        it.is_whitespace()
            || it.is_ascii_punctuation()
            || WIDE_PUNCTUATION.contains(it)
            || CHINESE_LABELS.contains(it)
    };
    let mut words = Vec::new();
    for mut rest in text.split(is_separator) {
        while !rest.is_empty() {
            let end = rest.find(|it: char| it.is_ascii_digit() != is_number(rest));
            let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
            words.push(word);
            rest = after;
        }
    }
    words
}

fn is_number(word: &str) -> bool {
    word.starts_with(|it: char| it.is_ascii_digit())
}

fn is_letter(word: &str) -> bool {
    matches!(word.as_bytes(), [letter] if letter.is_ascii_alphabetic())
}
