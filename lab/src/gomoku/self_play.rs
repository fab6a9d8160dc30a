//! Games that the engine plays against itself, for the network and the tables to learn from.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use game_core::Effort;
use game_core::gomoku_engine::evaluator::{Evaluator, RatedMove};
use game_core::gomoku_engine::network::{self, Network};
use game_core::gomoku_engine::scales::{PROVEN, UNIT};
use game_core::gomoku_engine::threats::Situation;
use game_core::gomoku_engine::{Board, Point, Rule, SIDE, analyse, tables};
use rayon::prelude::*;

use super::games::{Game, board_after};
use super::network::read_weights;
use crate::{Result, progress_bar, trial_rng};

/// The rules take turns in these shares. Standard differs from freestyle too little to need more.
const RULES: [Rule; 10] = {
    use Rule::{Freestyle, Renju, Standard};
    [
        Freestyle, Renju, Standard, Freestyle, Freestyle, Renju, Freestyle, Freestyle, Renju,
        Freestyle,
    ]
};
/// A run that is stopped keeps all but so many of its games.
const GAMES_BETWEEN_WRITES: u64 = 200;
/// A game this long is called a draw; the rest would be filling in.
const MOST_STONES: usize = 150;
/// An opening with a greater lead than this, an 85% score, is drawn again.
const GREATEST_LEAD: i32 = UNIT * 7 / 4;
/// A badly trained evaluator may find no opening even.
const MOST_OPENING_TRIES: usize = 1_000;
/// The share of moves that are drawn from the ratings, to reach positions that good play avoids.
const EXPLORATION: f32 = 0.06;

#[derive(clap::Args)]
pub struct Options {
    /// Gets a line for each game. It must not exist yet
    file: PathBuf,
    #[arg(long, default_value_t = 30_000)]
    games: u64,
    /// Nodes for a move
    #[arg(long, default_value_t = 2_000)]
    nodes: u64,
    /// The weights to play with, in place of the built-in ones
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Play with the tables, as is needed after a change to the network's shape
    #[arg(long, conflicts_with = "network")]
    tables: bool,
    /// Give each file its own, or their games start alike
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<String> {
    let written = match &options.network {
        Some(path) => write_games(&Network::new(&read_weights(path)?), options),
        None if options.tables => write_games(&*tables::TUNED, options),
        None => write_games(network::trained(), options),
    };
    written.map_err(|error| format!("{}: {error}", options.file.display()))?;
    Ok(format!("{} has {} games", options.file.display(), options.games))
}

fn write_games(evaluator: &impl Evaluator, options: &Options) -> Result<()> {
    let mut file = File::create_new(&options.file)?;
    let progress = progress_bar(options.games);
    let line = |number: u64| {
        let rule = RULES[number as usize % RULES.len()];
        let game = play(rule, evaluator, options.nodes, &mut trial_rng(options.seed, number));
        progress.inc(1);
        Ok(serde_json::to_string(&game)? + "\n")
    };
    for first in (0..options.games).step_by(GAMES_BETWEEN_WRITES as usize) {
        let numbers = first..options.games.min(first + GAMES_BETWEEN_WRITES);
        file.write_all(numbers.into_par_iter().map(line).collect::<Result<String>>()?.as_bytes())?;
    }
    progress.finish_and_clear();
    Ok(())
}

pub fn play(rule: Rule, evaluator: &impl Evaluator, nodes: u64, rng: &mut fastrand::Rng) -> Game {
    let mut moves = opening(rule, evaluator, nodes / 2, rng);
    let mut searches = Vec::new();
    let last_score = loop {
        let mut board = board_after(rule, &moves);
        match board.situation() {
            Situation::Wins(_) => break 1.0,
            Situation::Loses => break 0.0,
            _ if moves.len() >= MOST_STONES => break 0.5,
            Situation::MustBlock(block) => {
                moves.push(block);
                continue;
            }
            Situation::Open if board.candidates().is_empty() => break 0.0,
            Situation::Open => {}
        }
        let exploring_move =
            (rng.f32() < EXPLORATION).then(|| likely_move(evaluator, &mut board, rng)).flatten();
        let Some(found) = analyse(board, evaluator, &effort(nodes, rng)) else { break 0.5 };
        searches.push((moves.len(), found.value, found.best.to_string()));
        moves.push(exploring_move.filter(|_| found.value.abs() < PROVEN).unwrap_or(found.best));
    };
    Game { rule, moves: moves.iter().map(Point::to_string).collect(), searches, last_score }
}

/// A few random stones near each other, anywhere on the board, that leave neither side far ahead.
fn opening(
    rule: Rule,
    evaluator: &impl Evaluator,
    nodes: u64,
    rng: &mut fastrand::Rng,
) -> Vec<Point> {
    let mut moves = Vec::new();
    for _ in 0..MOST_OPENING_TRIES {
        let side = i32::from(SIDE);
        let (column, row, spread) = (rng.i32(1..side - 1), rng.i32(1..side - 1), rng.i32(2..=4));
        let middle = Point::at(column, row).unwrap_or(Point::CENTRE);
        let is_close = |point: &Point| point.distance(middle) <= spread;
        moves = Point::all().filter(is_close).collect();
        rng.shuffle(&mut moves);
        moves.truncate(rng.usize(2..=7));
        let is_even = |nodes| {
            let found = analyse(board_after(rule, &moves), evaluator, &effort(nodes, rng));
            found.is_some_and(|found| found.value.abs() <= GREATEST_LEAD)
        };
        // Most fail a glance, which saves the longer look.
        if [nodes / 8, nodes].into_iter().all(is_even) {
            break;
        }
    }
    moves
}

pub fn effort(nodes: u64, rng: &mut fastrand::Rng) -> Effort<'static> {
    let mut effort = Effort::new(rng.u64(..));
    effort.nodes = nodes;
    effort
}

/// A move drawn with the odds that the ratings give it, somewhat flattened.
fn likely_move(
    evaluator: &impl Evaluator,
    board: &mut Board,
    rng: &mut fastrand::Rng,
) -> Option<Point> {
    let legal = board.candidates().filter(|&point| !board.is_forbidden(point));
    let mut moves: Vec<RatedMove> = legal.map(RatedMove::from).collect();
    evaluator.rate(&evaluator.sum(board), board, &mut moves, &mut Default::default());
    // The largest of the log-odds plus Gumbel noise is such a draw.
    let mut noise = || (-(-rng.f32().ln()).ln() * 1.5 * UNIT as f32) as i32;
    moves.into_iter().max_by_key(|it| it.rating.saturating_add(noise())).map(|it| it.point)
}
