//! Who moves first. Nobody should do so three times running, or three times more often than not.

use crate::history::{Pairing, PlayerIndex};

/// One player's claim to the first move. The greater of two gets it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Claim {
    /// 1 if they must move first, and -1 if they must not.
    need: i64,
    /// How many more times they have moved second than first.
    owed: i64,
    /// 1 if they moved second in their last game, and -1 if first.
    last: i64,
}

impl Claim {
    pub fn of(player: PlayerIndex, pairings: &[&Pairing]) -> Self {
        let games = pairings.iter().filter(|pairing| pairing.seats.len() == 2);
        let sides: Vec<i64> =
            games.map(|game| if game.seats[0].player == player { -1 } else { 1 }).collect();
        let owed: i64 = sides.iter().sum();
        let need = match sides[..] {
            _ if owed.abs() >= 2 => owed.signum(),
            [.., before, last] if before == last => last,
            _ => 0,
        };
        Self { need, owed, last: sides.last().copied().unwrap_or(0) }
    }

    /// Whether one of the two would be taken past a limit.
    pub fn clashes_with(self, other: Self) -> bool {
        self.need != 0 && self.need == other.need
    }

    /// 0 if each gets the side that is due, 1 if one does not alternate, and 2 if one is left
    /// further from even.
    pub fn unfairness_with(self, other: Self) -> i64 {
        let due = |claim: Self| if claim.owed == 0 { claim.last } else { claim.owed.signum() };
        match due(self) * due(other) {
            1 if self.owed != 0 && other.owed != 0 => 2,
            1 => 1,
            _ => 0,
        }
    }
}

/// The two in the order in which they move. `claims` are by player.
pub fn in_order([one, other]: [PlayerIndex; 2], claims: &[Claim]) -> [PlayerIndex; 2] {
    if claims[one] >= claims[other] { [one, other] } else { [other, one] }
}

/// By player.
pub fn claims(by_player: &[Vec<&Pairing>]) -> Vec<Claim> {
    by_player.iter().enumerate().map(|(player, own)| Claim::of(player, own)).collect()
}
