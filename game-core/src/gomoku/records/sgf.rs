//! The Smart Game Format, in which Gomoku is game 4. Only a tree's main line is read.

use super::error::RecordError;
use super::game::{Game, point_from_top, row_from_top, rule_in, rule_name};
use crate::Refusal;
use crate::gomoku::point::Point;

const COLOURS: [&str; 2] = ["B", "W"];
const OUT_OF_TURN: Refusal =
    Refusal::new("out_of_turn", "black begins, and the colours take turns");

/// A property's name with one of its values.
type Property = (String, String);

/// What follows the bracket that opens the first game.
pub fn find(text: &str) -> Option<&str> {
    text.match_indices('(')
        .map(|(at, _)| &text[at + 1..])
        .find(|it| it.trim_start().starts_with(';'))
}

pub fn read(tree: &str) -> Result<Game, RecordError> {
    let properties = main_line(tree)?;
    let value = |wanted: &str| {
        properties.iter().find(|(name, _)| name == wanted).map(|(_, value)| value.trim())
    };
    match (value("GM"), value("SZ")) {
        // Editors made for Go save Gomoku as game 1, on a board of its size.
        (None | Some("4"), None) | (None | Some("1" | "4"), Some("15" | "15:15")) => {}
        (None | Some("4"), Some(size)) => return Err(RecordError::board_size(size)),
        _ => return Err(RecordError::new("other_game", "this SGF is of another game than Gomoku")),
    }
    let result = value("RE").unwrap_or_default().to_ascii_uppercase();
    Ok(Game {
        rule: value("RU").and_then(rule_in),
        moves: moves(&properties)?,
        players: ["PB", "PW"].map(|it| value(it).filter(|name| !name.is_empty()).map(Into::into)),
        winner: ["B+", "W+"].iter().position(|won| result.starts_with(won)),
    })
}

pub fn write(game: &Game) -> String {
    let mut text = String::from("(;FF[4]GM[4]CA[UTF-8]SZ[15]");
    let mut add = |name: &str, value: &str| {
        text += &format!("{name}[{}]", value.replace('\\', "\\\\").replace(']', "\\]"));
    };
    let result = game.winner.map(|seat| if seat == 0 { "B+" } else { "W+" });
    let [black, white] = game.players.each_ref().map(Option::as_deref);
    let about = [("RU", game.rule.map(rule_name)), ("PB", black), ("PW", white), ("RE", result)];
    for (name, value) in about {
        value.inspect(|value| add(name, value));
    }
    for (number, &point) in game.moves.iter().enumerate() {
        let letters = [point.column(), row_from_top(point)].map(|it| char::from(b'a' + it as u8));
        add([";B", ";W"][number % 2], &String::from_iter(letters));
    }
    text + ")\n"
}

/// The main line takes the first branch at every fork, so it ends at the first closing bracket.
fn main_line(tree: &str) -> Result<Vec<Property>, RecordError> {
    let (mut properties, mut name, mut has_value) = (Vec::new(), String::new(), false);
    let mut letters = tree.chars();
    while let Some(letter) = letters.next() {
        match letter {
            ')' => return Ok(properties),
            '[' => {
                let mut value = String::new();
                while let Some(letter) = letters.next().filter(|&it| it != ']') {
                    value.extend(if letter == '\\' { letters.next() } else { Some(letter) });
                }
                properties.push((name.clone(), value));
                has_value = true;
            }
            _ if letter.is_ascii_alphabetic() => {
                if std::mem::take(&mut has_value) {
                    name.clear();
                }
                name.push(letter.to_ascii_uppercase());
            }
            _ => {}
        }
    }
    Err(RecordError::new("unreadable", "the SGF is cut off before its closing bracket"))
}

/// Stones that were set up before the first move count as played in turn.
fn moves(properties: &[Property]) -> Result<Vec<Point>, RecordError> {
    let (mut set_up, mut played) = ([Vec::new(), Vec::new()], Vec::new());
    for (name, value) in properties {
        let seat_in = |names: [&str; 2]| names.iter().position(|it| it == name);
        match (seat_in(COLOURS), seat_in(["AB", "AW"])) {
            (Some(seat), _) => played.push((seat, value)),
            (_, Some(seat)) if played.is_empty() => set_up[seat].push((seat, value)),
            (None, None) if name != "AE" => {}
            _ => return Err(RecordError::new("unreadable", "the SGF edits the board in mid-game")),
        }
    }
    let rounds = 0..set_up[0].len().max(set_up[1].len());
    let in_turn = rounds.flat_map(|round| set_up.iter().filter_map(move |it| it.get(round)));
    let mut moves = Vec::new();
    for &(seat, value) in in_turn.chain(&played) {
        let read = if seat == moves.len() % 2 { point(value) } else { Err(OUT_OF_TURN) };
        moves.push(read.map_err(|why| RecordError::of_move(moves.len(), value, why))?);
    }
    Ok(moves)
}

fn point(value: &str) -> Result<Point, Refusal> {
    let index = |letter: u8| i32::from(letter.to_ascii_lowercase() - b'a');
    match *value.trim().as_bytes() {
        [] => Err(Refusal::new("unreadable", "there is no passing in Gomoku")),
        [column, row] if column.is_ascii_alphabetic() && row.is_ascii_alphabetic() => {
            point_from_top(index(column), index(row))
        }
        _ => value.parse(),
    }
}
