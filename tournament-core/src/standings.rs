//! Points, tie-breaks and ranks.

use crate::history::{History, Outcome};

/// One player's totals. Fractions are kept as whole numbers, so that equal scores compare equal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub half_points: i64,
    /// The sum of the opponents' points, in halves. A bye adds nothing.
    pub buchholz: i64,
    /// The points of each beaten opponent and half those of each drawn one, in quarters.
    pub sonneborn_berger: i64,
    /// Forfeits are among the wins and losses. Byes are not.
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl History {
    /// By player.
    pub fn scores(&self) -> Vec<Score> {
        let mut scores = vec![Score::default(); self.players];
        for seat in self.pairings.iter().flat_map(|pairing| &pairing.seats) {
            let score = &mut scores[seat.player];
            score.half_points += seat.half_points;
            match seat.outcome {
                Some(Outcome::Win | Outcome::ForfeitWin) => score.wins += 1,
                Some(Outcome::Draw) => score.draws += 1,
                Some(Outcome::Loss | Outcome::ForfeitLoss) => score.losses += 1,
                Some(Outcome::Bye | Outcome::Void) | None => {}
            }
        }
        for pairing in &self.pairings {
            let [one, other] = &pairing.seats[..] else { continue };
            for (own, theirs) in [(one, other), (other, one)] {
                if let Some(outcome) = own.outcome.filter(|&it| it != Outcome::Void) {
                    let opponents = scores[theirs.player].half_points;
                    scores[own.player].buchholz += opponents;
                    scores[own.player].sonneborn_berger += opponents * outcome.worth();
                }
            }
        }
        scores
    }
}

/// The rank of each of `keys`, from 1 for the highest. Equals share one, and the next is skipped.
pub fn ranks<K: Ord + Copy>(keys: &[K]) -> Vec<usize> {
    let mut rising = keys.to_vec();
    rising.sort_unstable();
    let rank = |key: &K| 1 + rising.len() - rising.partition_point(|other| other <= key);
    keys.iter().map(rank).collect()
}
