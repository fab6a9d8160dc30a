//! Another program as the arena's opponent, over the Gomocup protocol.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use game_core::gomoku_engine::{Point, Rule, SIDE};
use serde_json::Value;

use crate::Result;

/// An engine that is silent for this much longer than its turn has hung.
const HANG_TIMEOUT: Duration = Duration::from_secs(30);
/// Rapfi ignores what it is sent in the instant after its move, so no line follows an answer sooner.
const PAUSE_AFTER_ANSWER: Duration = Duration::from_millis(5);
/// As the match's time, so that only the turn limits an engine.
const AMPLE_MS: u64 = 1_000_000_000;

/// One process, for one game. It keeps what it learns from move to move, as in a tournament.
pub struct GomocupEngine {
    process: Child,
    input: ChildStdin,
    output: Receiver<String>,
    turn: Duration,
    has_position: bool,
    answered_at: Instant,
}

impl GomocupEngine {
    pub fn start(program: &Path, rule: Rule, turn: Duration) -> Result<Self> {
        let complain = |error| format!("{} does not start: {error}", program.display());
        let program = program.canonicalize().map_err(complain)?;
        let mut command = Command::new(&program);
        // Engines look for their settings and weights in their own folder.
        command.current_dir(program.parent().unwrap_or(&program));
        let mut process =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().map_err(complain)?;
        let (input, pipe) = process.stdin.take().zip(process.stdout.take()).ok_or("no pipes")?;
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let lines = BufReader::new(pipe).split(b'\n').map_while(std::io::Result::ok);
            let lines = lines.map(|line| String::from_utf8_lossy(&line).trim().to_uppercase());
            lines.filter(|line| is_answer(line)).try_for_each(|line| sender.send(line))
        });

        let mut engine =
            Self { process, input, output, turn, has_position: false, answered_at: Instant::now() };
        let answer = engine.ask(&format!("START {SIDE}"))?;
        if answer != "OK" {
            return Err(format!("{} answers START with {answer:?}", program.display()).into());
        }
        let rule = match rule {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
        };
        let turn_ms = turn.as_millis() as u64;
        for (key, value) in [("rule", rule), ("timeout_turn", turn_ms), ("timeout_match", AMPLE_MS)]
        {
            writeln!(engine.input, "INFO {key} {value}")?;
        }
        Ok(engine)
    }

    pub fn choose(&mut self, view: &Value) -> Result<String> {
        let answer = self.ask(&question(&super::moves_in(view)?, self.has_position))?;
        self.has_position = true;
        let point = coordinates(&answer).and_then(|(x, y)| Point::at(x, y));
        Ok(point.ok_or_else(|| format!("the rival's move is {answer:?}"))?.to_string())
    }

    fn ask(&mut self, lines: &str) -> Result<String> {
        std::thread::sleep(PAUSE_AFTER_ANSWER.saturating_sub(self.answered_at.elapsed()));
        let sent = self.input.write_all(format!("{lines}\n").as_bytes());
        let answer =
            sent.ok().and_then(|()| self.output.recv_timeout(self.turn + HANG_TIMEOUT).ok());
        self.answered_at = Instant::now();
        Ok(answer.ok_or_else(|| format!("the rival did not answer {lines:?}"))?)
    }
}

impl Drop for GomocupEngine {
    fn drop(&mut self) {
        // It may have gone already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// The rest is commentary, which some engines let run over several lines.
fn is_answer(line: &str) -> bool {
    let is_complaint = ["ERROR", "UNKNOWN"].iter().any(|word| line.starts_with(word));
    line == "OK" || is_complaint || coordinates(line).is_some()
}

fn coordinates(line: &str) -> Option<(i32, i32)> {
    let (x, y) = line.split_once(',')?;
    x.trim().parse().ok().zip(y.trim().parse().ok())
}

/// Some engines take a board's stones as moves, so they go in the order played.
fn question(moves: &[Point], has_position: bool) -> String {
    let name = |point: &Point| format!("{},{}", point.column(), point.row());
    let command = match moves.last() {
        None => "BEGIN".to_owned(),
        Some(last) if has_position => format!("TURN {}", name(last)),
        Some(_) => {
            let owner = |number: usize| 1 + (moves.len() - number) % 2;
            let stones = moves.iter().enumerate();
            let lines =
                stones.map(|(number, point)| format!("{},{}\n", name(point), owner(number)));
            format!("BOARD\n{}DONE", lines.collect::<String>())
        }
    };
    format!("INFO time_left {AMPLE_MS}\n{command}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_moves_and_the_protocols_own_words_are_answers() {
        let lines = ["MESSAGE DEP", "-3 EV 7,7", "", "DEBUG 1,2", "7, 15", "OK", "ERROR SIZE"];
        let answers: Vec<&str> = lines.into_iter().filter(|line| is_answer(line)).collect();
        assert_eq!(answers, lines[4..]);
    }

    #[test]
    fn a_rival_gets_the_board_once_with_its_own_stones_as_1_and_then_each_turn() {
        let moves: Vec<Point> = ["h8", "a2", "o15"].map(|name| name.parse().unwrap()).into();
        let command = |moves, has_position| {
            question(moves, has_position).split_once('\n').unwrap().1.replace('\n', " ")
        };
        assert_eq!(command(&[], false), "BEGIN");
        assert_eq!(command(&moves[..2], false), "BOARD 7,7,1 0,1,2 DONE");
        assert_eq!(command(&moves, false), "BOARD 7,7,2 0,1,1 14,14,2 DONE");
        assert_eq!(command(&moves, true), "TURN 14,14");
    }
}
