//! The commands of the protocol.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use game_core::Effort;
use game_core::gomoku_engine::{self as engine, Grid, Point, SIDE, Stone};

use super::limits::Limits;
use crate::base::{random, text};
use crate::cli::line_protocol::{self, Input, Reply, TooLong};

/// A script may send `END` straight after its last position, and still wants a sound move.
const SHORTEST_SEARCH: Duration = Duration::from_millis(100);

/// The protocol names stones by their owner, and the colours follow from their numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Engine,
    Opponent,
}

type Stones = BTreeMap<Point, Owner>;

#[derive(Default)]
struct Engine {
    limits: Limits,
    stones: Stones,
    /// Between `BOARD` and `DONE`: the stones so far, or the first thing wrong with them.
    incoming: Option<Result<Stones, String>>,
}

/// Managers start an engine with no arguments, and know one by its name.
pub fn is_named_as_an_engine() -> bool {
    let program = std::env::args_os().next().map(PathBuf::from).unwrap_or_default();
    program
        .file_name()
        .is_some_and(|name| text::fold(&name.to_string_lossy()).starts_with("pbrain-"))
}

pub fn run() -> Result<(), String> {
    let mut player = Engine::default();
    line_protocol::serve(|line, input| {
        let line = match line {
            Ok(bytes) => text::fold(&String::from_utf8_lossy(&bytes)),
            Err(TooLong) => "(a line that is too long)".to_owned(),
        };
        player
            .handle_line(&line, input)
            .unwrap_or_else(|complaint| Reply::Line(format!("ERROR {complaint}")))
    })
}

impl Engine {
    /// A line that is refused leaves the position as it was.
    fn handle_line(&mut self, line: &str, input: &Input) -> Result<Reply, String> {
        let (command, argument) = first_word(line);
        let answer = match command {
            // A search has stopped for these already.
            "" | "stop" | "yxstop" => return Ok(Reply::Nothing),
            "end" => return Ok(Reply::Stop),
            _ if self.incoming.is_some() => return self.handle_board_line(line, input),
            "info" => {
                let (key, value) = first_word(argument);
                self.limits.set(key, value);
                engine::prepare(self.limits.rule);
                return Ok(Reply::Nothing);
            }
            "board" => {
                self.incoming = Some(Ok(Stones::new()));
                return Ok(Reply::Nothing);
            }
            "start" if argument.parse() != Ok(SIDE) => {
                return Err(format!("the only board size is {SIDE}"));
            }
            "start" | "restart" => {
                self.stones.clear();
                engine::prepare(self.limits.rule);
                "OK".to_owned()
            }
            "begin" => self.play(self.stones.clone(), input)?,
            "turn" => {
                self.play(with_stone(self.stones.clone(), argument, Owner::Opponent)?, input)?
            }
            "takeback" => {
                let removed = self.stones.remove(&read_point(argument)?);
                removed.ok_or_else(|| format!("no stone is on {argument}"))?;
                "OK".to_owned()
            }
            "about" => format!(r#"name="Ambush", version="{}""#, env!("CARGO_PKG_VERSION")),
            _ => format!("UNKNOWN {command:?} is not a command"),
        };
        Ok(Reply::Line(answer))
    }

    fn handle_board_line(&mut self, line: &str, input: &Input) -> Result<Reply, String> {
        let stones = self.incoming.take().unwrap_or(Ok(Stones::new()));
        if line == "done" {
            return self.play(stones?, input).map(Reply::Line);
        }
        self.incoming = Some(stones.and_then(|stones| {
            match line.rsplit_once(',').map(|(point, owner)| (point, owner.trim())) {
                Some((point, "1")) => with_stone(stones, point, Owner::Engine),
                Some((point, "2")) => with_stone(stones, point, Owner::Opponent),
                _ => Err(format!("{line:?} is not x,y,1 or x,y,2")),
            }
        }));
        Ok(Reply::Nothing)
    }

    /// Moves in the position `stones`, and keeps the result.
    fn play(&mut self, mut stones: Stones, input: &Input) -> Result<String, String> {
        self.limits.check_rule()?;
        let started = Instant::now();
        let own_stones = stones.values().filter(|&&owner| owner == Owner::Engine).count();
        let own = if 2 * own_stones >= stones.len() { Stone::Black } else { Stone::White };
        let mut grid = Grid::default();
        for (&point, &owner) in &stones {
            grid[point] = Some(if owner == Owner::Engine { own } else { own.other() });
        }
        if self.limits.rule.is_won(&grid) {
            return Err("the game is over".to_owned());
        }

        let time = self.limits.thinking_time();
        let is_late = || {
            let spent = started.elapsed();
            spent >= time || (spent >= SHORTEST_SEARCH && input.peek().is_some_and(stops_a_search))
        };
        let mut effort = Effort::new(random::number());
        (effort.nodes, effort.stop) = (u64::MAX, &is_late);
        let board = engine::Board::new(self.limits.rule, &grid, own);
        let chosen = engine::hard(board, &effort, self.limits.table_bytes());
        let (point, _nodes) = chosen.ok_or("no point is legal")?;
        self.limits.spend(started.elapsed());
        stones.insert(point, Owner::Engine);
        self.stones = stones;
        Ok(format!("{},{}", point.column(), point.row()))
    }
}

fn stops_a_search(line: &[u8]) -> bool {
    let command = line.trim_ascii();
    ["end", "stop", "yxstop"].iter().any(|word| command.eq_ignore_ascii_case(word.as_bytes()))
}

fn first_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim())
}

fn with_stone(mut stones: Stones, point: &str, owner: Owner) -> Result<Stones, String> {
    match stones.insert(read_point(point)?, owner) {
        Some(_) => Err(format!("a stone is on {point} already")),
        None => Ok(stones),
    }
}

fn read_point(text: &str) -> Result<Point, String> {
    let number = |text: &str| text.trim().parse().ok();
    let point = text.split_once(',').and_then(|(x, y)| Point::at(number(x)?, number(y)?));
    point.ok_or_else(|| format!("{text:?} is not a point from 0,0 to 14,14"))
}
