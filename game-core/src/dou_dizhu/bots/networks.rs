//! The trained networks, and the questions that each answers.

use std::sync::LazyLock;

use super::features::{self, MOVE_INPUTS, OUTLOOK_INPUTS, Outlook, POSITION_INPUTS};
use super::network::{Block, NARROW, Network, Wide};
use super::position::{Position, Value};
use crate::dou_dizhu::play_state::{Move, ROLES};
use crate::dou_dizhu::ranks::RANKS;

/// The outputs of the players and the judges.
pub const WIN: usize = 0;
pub const POINTS: usize = 1;
/// Moves differ by little. This keeps the players' outputs near 1, where they learn best.
pub const MERIT_SCALE: f32 = 0.25;
/// The reader has an output for each rank and each count of it from none to four.
pub const COUNTS: usize = 5;

/// A block is stored as its step, a little-endian `f32`, and then each weight in steps, an `i8`.
const BLOCK_BYTES: usize = size_of::<f32>() + NARROW;

#[derive(Clone, Debug, PartialEq)]
pub struct Brain {
    /// For each role: how much better one move is than another, from what the mover knows.
    pub players: [Network; ROLES],
    /// For each role to move: the landlord's value, from all three hands of an imagined deal.
    pub judges: [Network; ROLES],
    /// How the unseen cards are likely to be shared, from what the mover knows.
    pub reader: Network,
}

impl Brain {
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Brain> = LazyLock::new(|| {
            Brain::from_bytes(include_bytes!("weights.bin")).expect("the weights fit the networks")
        });
        &TRAINED
    }

    pub fn zeroed() -> Self {
        Self {
            players: std::array::from_fn(|_| Network::zeroed(MOVE_INPUTS, 2)),
            judges: std::array::from_fn(|_| Network::zeroed(POSITION_INPUTS, 2)),
            reader: Network::zeroed(OUTLOOK_INPUTS, RANKS * COUNTS),
        }
    }

    pub fn networks(&self) -> impl Iterator<Item = &Network> {
        self.players.iter().chain(&self.judges).chain([&self.reader])
    }

    pub fn networks_mut(&mut self) -> impl Iterator<Item = &mut Network> {
        self.players.iter_mut().chain(&mut self.judges).chain([&mut self.reader])
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut brain = Self::zeroed();
        let mut stored = bytes.chunks(BLOCK_BYTES);
        for block in brain.networks_mut().flat_map(Network::blocks_mut) {
            let (step, weights) = stored.next()?.split_first_chunk()?;
            let weights: [u8; NARROW] = weights.try_into().ok()?;
            *block = Block(weights.map(|steps| f32::from(steps as i8) * f32::from_le_bytes(*step)));
        }
        stored.next().is_none().then_some(brain)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for block in self.networks().flat_map(Network::blocks) {
            let largest = block.0.iter().fold(0.0, |largest, weight| weight.abs().max(largest));
            let step = largest / f32::from(i8::MAX);
            bytes.extend(step.to_le_bytes());
            bytes.extend(block.0.map(|weight| (weight / step).round() as i8 as u8));
        }
        bytes
    }

    /// The worth of each of `moves` to the mover. Only the differences mean anything.
    fn merits<'a>(
        &'a self,
        outlook: &'a Outlook<'_>,
        moves: &'a [Move],
    ) -> impl Iterator<Item = f32> + 'a {
        let player = &self.players[outlook.progress.mover];
        let shared = player.wide(&Wide::default(), outlook.features().on());
        moves.iter().map(move |&next| {
            let narrow = player.narrow(&player.wide(&shared, outlook.features_of(next).on()));
            let [win, points] = [WIN, POINTS].map(|output| player.output(&narrow, output));
            MERIT_SCALE * Value { win, points }.worth()
        })
    }

    /// `moves` with their merits, the best first.
    pub fn ranking(&self, outlook: &Outlook<'_>, moves: &[Move]) -> Vec<(f32, Move)> {
        let mut rated: Vec<_> = self.merits(outlook, moves).zip(moves.iter().copied()).collect();
        rated.sort_unstable_by(|one, other| other.0.total_cmp(&one.0));
        rated
    }

    /// The move with the most merit.
    pub fn favourite(&self, outlook: &Outlook<'_>, moves: &[Move]) -> Move {
        let rated = self.merits(outlook, moves).zip(moves);
        *rated.max_by(|one, other| one.0.total_cmp(&other.0)).expect("a mover has a move").1
    }

    /// The landlord's value, if all three play on as the players would.
    pub fn judge(&self, position: &Position) -> Value {
        position.result().unwrap_or_else(|| {
            let judge = &self.judges[position.progress.mover];
            let narrow = judge.run(features::of_position(position).on());
            Value { win: squash(judge.output(&narrow, WIN)), points: judge.output(&narrow, POINTS) }
        })
    }

    /// For each rank and count, the logarithm of how much likelier than by chance it is that the
    /// next player holds just so many.
    pub fn read(&self, outlook: &Outlook<'_>) -> [[f32; COUNTS]; RANKS] {
        let narrow = self.reader.run(outlook.features().on());
        std::array::from_fn(|rank| {
            std::array::from_fn(|count| self.reader.output(&narrow, rank * COUNTS + count))
        })
    }
}

/// From a judge's raw output to a value between -1 and 1.
pub fn squash(output: f32) -> f32 {
    output.tanh()
}
