//! Times the pairing of large tournaments, with results drawn at random.

use std::time::{Duration, Instant};

use tournament_core::arena::{self, FreePlayer};
use tournament_core::{History, Outcome, PairedSeat, Pairing, PlayerIndex, swiss};

use crate::Result;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 1000)]
    players: usize,
    #[arg(long, default_value_t = swiss::MOST_ROUNDS)]
    rounds: u32,
}

type Tables = Vec<Vec<PlayerIndex>>;

pub fn run(options: &Options) -> Result<String> {
    let everyone = Vec::from_iter(0..options.players);
    let free = |&player: &PlayerIndex| FreePlayer { player, waited: Some(Duration::ZERO) };
    let free: Vec<FreePlayer> = everyone.iter().map(free).collect();
    Ok([
        time("Swiss", options, |history| swiss::pair(history, &everyone, options.rounds)),
        time("arena for two", options, |history| arena::pair(history, &free, 2, false)),
        time("arena for three", options, |history| arena::pair(history, &free, 3, false)),
    ]
    .concat())
}

fn time(name: &str, options: &Options, pair: impl Fn(&History) -> Tables) -> String {
    let mut history = History { players: options.players, pairings: Vec::new() };
    let (mut rng, mut times) = (fastrand::Rng::with_seed(1), Vec::new());
    for round in 1..=options.rounds.max(1) {
        let started = Instant::now();
        let tables = pair(&history);
        times.push(started.elapsed());
        history.pairings.extend(tables.iter().map(|table| play(round, table, &mut rng)));
    }
    times.sort_unstable();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    format!("{name}: {median:.1?} for the median round, and {slowest:.1?} for the slowest\n")
}

/// One game in ten is drawn.
fn play(round: u32, table: &[PlayerIndex], rng: &mut fastrand::Rng) -> Pairing {
    let winner = (rng.u8(..10) > 0).then(|| table[rng.usize(..table.len())]);
    let seat = |&player: &PlayerIndex| {
        let outcome = match winner {
            _ if table.len() == 1 => Outcome::Bye,
            Some(winner) if winner == player => Outcome::Win,
            Some(_) => Outcome::Loss,
            None => Outcome::Draw,
        };
        PairedSeat { player, outcome: Some(outcome), half_points: outcome.worth() }
    };
    Pairing { round, seats: table.iter().map(seat).collect() }
}
