//! Solves open games from the empty grid, and then holds `hard` to what the solver promised.

use std::time::{Duration, Instant};

use game_core::{GameId, Level};

use super::decks::equal_decks;
use super::solve;
use crate::game_flags::setup_of;
use crate::player::{BotKind, Budget, Player};
use crate::score::percentile;
use crate::{Result, progress_bar, random_seed, trial_rng};

const OPPONENTS: [BotKind; 4] = [
    BotKind::Random,
    BotKind::Level(Level::Easy),
    BotKind::Level(Level::Normal),
    BotKind::Level(Level::Hard),
];

#[derive(clap::Args)]
pub struct Options {
    /// One of the game's options, such as chain=special
    #[arg(long = "option", value_name = "NAME=VALUE")]
    options: Vec<String>,
    #[arg(long, default_value_t = 1_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Time for each move of the games; with 0 they are solved and not played
    #[arg(long, default_value_t = 100)]
    ms: u64,
    /// Fixes the deals and the bots' tie-breaks
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// It uses one core, so that its times are those of an idle machine.
pub fn run(options: &Options) -> Result<String> {
    let setup = setup_of(GameId::FantasyKill, &options.options)?;
    if setup.options()["open"] == false || setup.options()["sudden_death"] == true {
        return Err("the solver's promise is for one round with open hands".into());
    }
    let (mut times, mut nodes, mut margins) = (Vec::new(), Vec::new(), Vec::new());
    let progress = progress_bar(options.games);
    for game in 0..options.games {
        let mut rng = trial_rng(options.seed, game);
        let mut table = setup.deal(&random_seed(&mut rng), &equal_decks(&mut rng))?;
        let started = Instant::now();
        let (starter, margin, spent) = solve(&setup, &table)?;
        times.push(started.elapsed());
        nodes.push(spent);
        progress.inc(1);
        if options.ms == 0 {
            continue;
        }
        let (hard, opponent) = (rng.usize(0..2), &OPPONENTS[game as usize % OPPONENTS.len()]);
        let budget = Budget::Time(Duration::from_millis(options.ms));
        while let Some(seat) = table.turn() {
            let kind = if seat == hard { &BotKind::Level(Level::Hard) } else { opponent };
            let mut player = Player::seat(kind, &setup, budget)?;
            table.play(&player.choose(&table, seat, rng.u64(..))?.0)?;
        }
        let scores = table.outcome().ok_or("a game stopped without a result")?.scores;
        let promised = i64::from(if hard == starter { margin } else { -margin });
        margins.push((promised, scores[hard] - scores[1 - hard]));
    }
    progress.finish_and_clear();

    let [median, high, slowest] = [50, 99, 100].map(|percent| percentile(&mut times, percent));
    let [nodes, most] = [50, 100].map(|percent| percentile(&mut nodes, percent));
    let solved = format!(
        "{setup:?}\n{} empty grids: median {median:.1?}, 99th percentile {high:.1?}, slowest \
         {slowest:.1?}; median {nodes} nodes, most {most}",
        options.games
    );
    Ok(if margins.is_empty() { solved } else { format!("{solved}\n{}", compare(&margins)) })
}

/// From each game's promised and reached margins.
fn compare(margins: &[(i64, i64)]) -> String {
    let count = |holds: fn(i64, i64) -> bool| margins.iter().filter(|it| holds(it.0, it.1)).count();
    let better = count(|promised, reached| reached.signum() > promised.signum());
    let worse = count(|promised, reached| reached.signum() < promised.signum());
    let short = count(|promised, reached| reached < promised);
    format!(
        "hard's outcome: {better} better than solved, {worse} worse; {short} short of its margin"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lower_margin_is_a_worse_outcome_only_if_it_changes_the_result() {
        let report = compare(&[(0, 2), (-2, 0), (4, 2), (2, 0), (-2, -2)]);
        assert_eq!(report, "hard's outcome: 2 better than solved, 1 worse; 2 short of its margin");
    }

    #[test]
    fn with_time_enough_hard_keeps_the_solvers_promise() {
        let options = Options { options: vec!["plus=true".into()], games: 8, ms: 600_000, seed: 1 };
        let report = run(&options).unwrap();
        assert!(report.ends_with(" 0 worse; 0 short of its margin"), "{report}");
    }
}
