//! The format of Piskvork, Gomocup's manager: a header, a line of `x,y,milliseconds` for each move,
//! the two names, `-1`, and the winner with the name of the event, which tells the rule.

use super::error::RecordError;
use super::game::{Game, point_from_top, row_from_top, rule_in, rule_name};
use super::{sgf, typing};
use crate::Refusal;

const HEADER: &str = "piskvorky";
const END_OF_NAMES: &str = "-1";
const SEPARATORS: [char; 4] = [',', ';', ' ', '"'];
const NOT_A_MOVE: Refusal = Refusal::new("unreadable", "a move in PSQ is x,y,milliseconds");

/// The moves alone will do, if they have their times.
pub fn is_psq(text: &str) -> bool {
    lines(text).any(|line| board_size(line).is_some())
        || lines(text).next().and_then(numbers).is_some_and(|numbers| numbers.len() == 3)
}

pub fn read(text: &str) -> Result<Game, RecordError> {
    let lines: Vec<&str> = lines(text).collect();
    let header = lines.iter().enumerate().find_map(|(at, line)| Some((at, board_size(line)?)));
    let body = match header {
        Some((at, size)) if size == "15x15" => &lines[at + 1..],
        Some((_, size)) => return Err(RecordError::board_size(&size)),
        None => &lines[..],
    };
    let end = body.iter().position(|line| *line == END_OF_NAMES).unwrap_or(body.len());
    // A name may begin with a digit, but one that is written here has no comma.
    let is_move = |line: &&str| {
        numbers(line).is_some()
            || line.contains(',') && line.starts_with(|it: char| it.is_ascii_digit())
    };
    let count = body[..end].iter().rposition(is_move).map_or(0, |last| last + 1);
    let mut game = Game::default();
    for (earlier, line) in body[..count].iter().enumerate() {
        let point = match numbers(line).as_deref() {
            Some(&[x, y, ..]) => point_from_top(x - 1, y - 1),
            _ => Err(NOT_A_MOVE),
        };
        game.moves.push(point.map_err(|why| RecordError::of_move(earlier, line, why))?);
    }
    if let [black, white] = body[count..end] {
        game.players = [black, white].map(|name| Some(name.trim_end_matches(".zip").to_owned()));
    }
    if let Some(result) = body.get(end + 1) {
        game.winner = ["1", "2"].iter().position(|number| result.starts_with(number));
        game.rule = rule_in(result);
    }
    Ok(game)
}

pub fn write(game: &Game) -> String {
    let mut text = String::from("Piskvorky 15x15, 11:11, 0\r\n");
    for &point in &game.moves {
        text += &format!("{},{},0\r\n", point.column() + 1, row_from_top(point) + 1);
    }
    for (name, colour) in game.players.iter().zip(["Black", "White"]) {
        let name = name.as_deref().unwrap_or_default().replace([',', '，', '\r', '\n'], " ");
        text += if is_read_as_name(&name) { name.trim() } else { colour };
        text += "\r\n";
    }
    let winner = game.winner.map_or(0, |seat| seat + 1);
    text + &format!("{END_OF_NAMES}\r\n{winner},{}\r\n", game.rule.map_or("", rule_name))
}

/// The format has no escapes, so a name must not look like any other line, nor like SGF.
fn is_read_as_name(name: &str) -> bool {
    let plain = typing::plain(name);
    let is_numeric =
        |it: char| it.is_ascii_digit() || SEPARATORS.contains(&it) || "-+()".contains(it);
    // SGF opens with `(;`, and the bracket may end the other player's name.
    !plain.chars().all(is_numeric) && sgf::find(&format!("({plain}")).is_none()
}

/// A spreadsheet pads short lines with separators, and may quote its cells.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(|line| line.trim_matches(SEPARATORS)).filter(|it| !it.is_empty())
}

fn board_size(line: &str) -> Option<String> {
    let line = line.to_ascii_lowercase();
    let size = line.strip_prefix(HEADER)?.split([',', ';', '"']).next()?;
    Some(size.replace('×', "x").split_whitespace().take_while(|it| !it.contains(':')).collect())
}

/// Two or three numbers, if the line has nothing else.
fn numbers(line: &str) -> Option<Vec<i32>> {
    let cells = line.split(SEPARATORS).filter(|cell| !cell.is_empty());
    let numbers: Option<Vec<i32>> = cells.map(|it| it.parse().ok().filter(|&it| it >= 0)).collect();
    numbers.filter(|numbers| (2..=3).contains(&numbers.len()))
}
