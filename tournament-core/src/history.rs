//! What has been paired and played so far.

use strum::{EnumString, IntoStaticStr};

/// A player's place in the list of all who have entered.
pub type PlayerIndex = usize;

// The names are a stored format.
/// What a pairing brought one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    Win,
    Draw,
    Loss,
    /// The opponent did not come, or was removed.
    ForfeitWin,
    ForfeitLoss,
    Bye,
    /// The game was called off, or was unfinished at the tournament's end.
    Void,
}

impl Outcome {
    /// What it is worth in a game for two, where a win is 2. That is in half points in a Swiss, and
    /// in whole points in an arena.
    pub fn worth(self) -> i64 {
        match self {
            Self::Win | Self::ForfeitWin | Self::Bye => 2,
            Self::Draw => 1,
            Self::Loss | Self::ForfeitLoss | Self::Void => 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PairedSeat {
    pub player: PlayerIndex,
    /// `None` while the game is being played.
    pub outcome: Option<Outcome>,
    pub half_points: i64,
}

/// One game, or a bye.
#[derive(Clone, Debug, PartialEq)]
pub struct Pairing {
    /// From 1.
    pub round: u32,
    /// A bye has one. In a game for two, the first moves first.
    pub seats: Vec<PairedSeat>,
}

impl Pairing {
    pub fn players(&self) -> impl Iterator<Item = PlayerIndex> {
        self.seats.iter().map(|seat| seat.player)
    }
}

#[derive(Clone, Debug, Default)]
pub struct History {
    /// How many have entered, including those who have left since.
    pub players: usize,
    /// The oldest first.
    pub pairings: Vec<Pairing>,
}

impl History {
    pub fn rounds_begun(&self) -> u32 {
        self.pairings.last().map_or(0, |pairing| pairing.round)
    }

    /// Each player's pairings, the oldest first.
    pub(crate) fn by_player(&self) -> Vec<Vec<&Pairing>> {
        let mut own = vec![Vec::new(); self.players];
        for pairing in &self.pairings {
            pairing.players().for_each(|player| own[player].push(pairing));
        }
        own
    }
}
