mod arena;
mod standings;
mod swiss;

use fastrand::Rng;

use crate::{History, Outcome, PairedSeat, Pairing, PlayerIndex};

fn nobody_has_played(players: usize) -> History {
    History { players, pairings: Vec::new() }
}

/// `first` is the outcome of the first seat, and the others have the opposite one.
fn played(round: u32, table: &[PlayerIndex], first: Outcome) -> Pairing {
    let others = match first {
        Outcome::Win => Outcome::Loss,
        Outcome::Loss => Outcome::Win,
        Outcome::ForfeitWin => Outcome::ForfeitLoss,
        same => same,
    };
    let seat = |(seat, &player): (usize, &PlayerIndex)| {
        let outcome = if seat == 0 { first } else { others };
        PairedSeat { player, outcome: Some(outcome), half_points: outcome.worth() }
    };
    Pairing { round, seats: table.iter().enumerate().map(seat).collect() }
}

fn play_at_random(history: &mut History, tables: &[Vec<PlayerIndex>], rng: &mut Rng) {
    use Outcome::{Bye, Draw, Loss, Win};
    let round = history.rounds_begun() + 1;
    for table in tables {
        let outcome =
            if table.len() == 1 { Bye } else { [Win, Win, Draw, Loss, Loss][rng.usize(..5)] };
        history.pairings.push(played(round, table, outcome));
    }
}
