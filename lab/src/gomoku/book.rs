//! Finds the even openings that bots offer under Swap2.

use std::path::PathBuf;

use game_core::gomoku_engine::scales::{UNIT, expected_score};
use game_core::gomoku_engine::{Point, Rule, analyse, book, network, swap2};
use rayon::prelude::*;

use super::games::board_after;
use super::self_play::effort;
use crate::{Result, trial_rng};

/// No search of an opening may give a colour more than this, a 56% score.
const GREATEST_LEAD: i32 = UNIT / 4;
/// Each search that an opening must pass has this share of `--nodes`. Most fail a short one.
const SHARES: [u64; 3] = [25, 5, 1];
/// The first stone is no further than this from the centre, and the second from the first.
const SPREADS: [i32; 2] = [5, 3];

#[derive(clap::Args)]
pub struct Options {
    /// Gets a line for each opening
    file: PathBuf,
    /// For each rule
    #[arg(long, default_value_t = 16)]
    openings: usize,
    /// Nodes for the longest search of an opening
    #[arg(long, default_value_t = 1_000_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<String> {
    let lines: String = Rule::ALL.par_iter().map(|&rule| lines_of(rule, options)).collect();
    let file = options.file.display();
    std::fs::write(&options.file, lines).map_err(|error| format!("{file}: {error}"))?;
    let most = 100.0 * expected_score(GREATEST_LEAD);
    Ok(format!("{file} has the openings; no search gave a colour more than {most:.0}%"))
}

fn lines_of(rule: Rule, options: &Options) -> String {
    let mut rng = trial_rng(options.seed, rule as u64);
    let mut found: Vec<Vec<Point>> = Vec::new();
    while found.len() < options.openings {
        let is_new = |it: &Vec<Point>| !book::symmetries(it).iter().any(|it| found.contains(it));
        let opening = even_opening(rule, options.nodes, &mut rng).filter(is_new);
        found.extend(opening);
    }
    found.iter().map(|it| format!("{} {} {} {}\n", rule.name(), it[0], it[1], it[2])).collect()
}

/// Two random stones and the third that evens them out best, if that is even enough.
fn even_opening(rule: Rule, nodes: u64, rng: &mut fastrand::Rng) -> Option<Vec<Point>> {
    let (network, mut moves) = (network::trained(), Vec::new());
    for spread in SPREADS {
        let middle = moves.last().copied().unwrap_or(Point::CENTRE);
        let near = Point::all().filter(|it| it.distance(middle) <= spread && !moves.contains(it));
        moves.push(rng.choice(near.collect::<Vec<Point>>())?);
    }
    let third =
        swap2::balancing_stone(&board_after(rule, &moves), network, &effort(nodes / 5, rng));
    moves.push(third?.0);
    let is_even = |share| {
        let found = analyse(board_after(rule, &moves), network, &effort(nodes / share, rng));
        found.is_some_and(|found| found.value.abs() <= GREATEST_LEAD)
    };
    SHARES.into_iter().all(is_even).then_some(moves)
}
