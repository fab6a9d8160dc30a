//! `lab generate-puzzles`.

use std::collections::HashSet;

use game_core::GameId;
use game_core::puzzles::Puzzle;
use sha2::{Digest, Sha256};

use super::kinds::{Kind, kinds};
use super::position::Position;
use super::{self_play, solution, twins};
use crate::puzzles::files::Files;
use crate::{Result, progress_bar, trial_rng};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    files: Files,
    /// The same seed gives the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Give up after so many games of self-play, and keep what was found
    #[arg(long, default_value_t = 100_000)]
    most_games: u64,
}

pub fn run(options: &Options) -> Result<String> {
    let mut report = String::new();
    for game in options.files.games() {
        let (found, games) = generate(game, options.seed, options.most_games)?;
        report += &format!("{game}, from {games} games:\n");
        for (Kind { grade, count, goal, .. }, puzzles) in kinds(game).iter().zip(&found) {
            let moves = goal.moves.map_or(String::new(), |moves| format!(" in {moves}"));
            let (kind, made) = (goal.kind, puzzles.len());
            report += &format!("  grade {grade}, {kind:?}{moves}: {made} of {count}\n");
        }
        let mut puzzles = found.concat();
        // Sorting by the id mixes the kinds within a grade.
        puzzles.sort_by_key(|puzzle| (puzzle.grade, puzzle.id.clone()));
        options.files.write(game, &puzzles)?;
    }
    Ok(report)
}

/// The puzzles of each kind, and the games that it took.
pub fn generate(game: GameId, seed: u64, most_games: u64) -> Result<(Vec<Vec<Puzzle>>, u64)> {
    let kinds = kinds(game);
    let mut found = vec![Vec::new(); kinds.len()];
    let wanted: usize = kinds.iter().map(|kind| kind.count).sum();
    let (mut ids, mut games, progress) = (HashSet::new(), 0, progress_bar(wanted as u64));
    while ids.len() < wanted && games < most_games {
        let positions = self_play::positions(game, &mut trial_rng(seed, games))?;
        games += 1;
        // A game gives one puzzle at most, so that none is the tail of another. The hard are rare,
        // and get the first pick.
        for (kind, found) in kinds.iter().zip(&mut found).rev() {
            let candidates = positions.iter().filter(|_| found.len() < kind.count);
            let mut puzzles = candidates.filter_map(|position| puzzle(position, kind));
            if let Some(puzzle) = puzzles.find(|puzzle| ids.insert(puzzle.id.clone())) {
                found.push(puzzle);
                progress.inc(1);
                break;
            }
        }
    }
    progress.finish_and_clear();
    Ok((found, games))
}

fn puzzle(position: &Position, kind: &Kind) -> Option<Puzzle> {
    let (goal, solution) = solution::solve(position, kind)?;
    let Position { setup, seat, view, .. } = position;
    Some(Puzzle {
        id: hex::encode(&Sha256::digest(twins::key(setup.game(), *seat, view))[..4]),
        grade: kind.grade,
        goal,
        options: setup.options().clone(),
        seat: *seat,
        solution,
        view: view.clone(),
    })
}
