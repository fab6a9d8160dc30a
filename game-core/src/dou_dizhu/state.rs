//! A match's whole state, with the three hands and the kitty.

use serde::Serialize;

use super::card::{Card, ranks_of, sorted};
use super::options::Options;
use super::play::PlayKind;
use super::play_state::HAND_SIZE;
use super::public_state::{PublicState, SEATS};
use super::ranks::Ranks;
use super::view::HistoryEntry;
use crate::seed::SeededRng;
use crate::{Seat, Seed};

#[derive(Clone, Debug, PartialEq)]
pub struct DouDizhu {
    pub(super) options: Options,
    pub(super) seed: Seed,
    pub(super) deal: u8,
    /// In the order dealt, but for the landlord's kitty, which comes first.
    pub(super) hands: [Vec<Card>; SEATS],
    pub(super) kitty: Vec<Card>,
    pub(super) public: PublicState,
    pub(super) history: Vec<HistoryEntry>,
    pub(super) is_called_off: bool,
    /// Whether everyone sees every hand, as in a puzzle.
    pub(super) is_open: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Effects {
    Play { cards: Vec<Card>, kind: PlayKind },
    Redeal { redeal: bool },
    None {},
}

impl DouDizhu {
    /// The `deal`th deal of a seed, counted from 1.
    pub(super) fn dealt(options: Options, seed: &Seed, deal: u8) -> Self {
        let mut rng = SeededRng::from_seed(seed);
        let (mut deck, mut first) = (Card::deck(), 0);
        for _ in 0..deal {
            rng.shuffle(&mut deck);
            first = rng.below(SEATS);
        }
        Self {
            options,
            seed: seed.clone(),
            deal,
            hands: std::array::from_fn(|seat| deck[seat * HAND_SIZE..][..HAND_SIZE].to_vec()),
            kitty: deck[SEATS * HAND_SIZE..].to_vec(),
            public: PublicState::new(options, first),
            history: Vec::new(),
            is_called_off: false,
            is_open: false,
        }
    }

    /// Takes the `suited` cards from the hand, and for the other `ranks` the first that it has.
    /// Going by suit instead would tell the table that whoever plays a club has no spade like it.
    pub(super) fn take(&mut self, seat: Seat, ranks: Ranks, suited: &[Card]) -> Vec<Card> {
        let mut wanted = ranks - ranks_of(suited);
        let is_taken = |card: &mut Card| {
            let stands_in = !suited.contains(card) && wanted.count(card.rank()) > 0;
            if stands_in {
                wanted = wanted - Ranks::one(card.rank());
            }
            stands_in || suited.contains(card)
        };
        sorted(&self.hands[seat].extract_if(.., is_taken).collect::<Vec<_>>())
    }
}
