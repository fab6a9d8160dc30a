//! How the unseen cards may be shared between the other two players.

use super::features::InformationSet;
use super::networks::COUNTS;
use super::position::Position;
use crate::dou_dizhu::play_state::{HAND_SIZE, KITTY_SIZE, LANDLORD, ROLES, after, before};
use crate::dou_dizhu::ranks::{RANKS, Ranks};
use crate::maths::Maths;

const SIZES: usize = HAND_SIZE + KITTY_SIZE + 1;
/// The ways to choose the column's number of cards from the row's.
const CHOICES: [[f64; COUNTS]; COUNTS] = [
    [1.0, 0.0, 0.0, 0.0, 0.0],
    [1.0, 1.0, 0.0, 0.0, 0.0],
    [1.0, 2.0, 1.0, 0.0, 0.0],
    [1.0, 3.0, 3.0, 1.0, 0.0],
    [1.0, 4.0, 6.0, 4.0, 1.0],
];

/// A number for each rank, and each count of it in the next player's hand.
pub type ByCount<T> = [[T; COUNTS]; RANKS];

/// Odds on the next player's hand. A hand's odds are the product of those of its counts, and only
/// hands of the right size that leave the kitty with the landlord have any.
pub struct Belief<'a> {
    info_set: &'a InformationSet<'a>,
    odds: ByCount<f64>,
    /// The summed odds of all ways to hold so many cards of this rank and above.
    ways: [[f64; SIZES]; RANKS + 1],
}

impl<'a> Belief<'a> {
    /// `log_odds` are as the predictor gives them. With all at zero, the odds are a fair shuffle's.
    pub fn new(info_set: &'a InformationSet<'a>, log_odds: &ByCount<f32>) -> Self {
        Self::with_maths(info_set, log_odds, Maths::Platform)
    }

    pub(super) fn with_maths(
        info_set: &'a InformationSet<'a>,
        log_odds: &ByCount<f32>,
        maths: Maths,
    ) -> Self {
        let play_state = info_set.play_state;
        let known = if play_state.mover == LANDLORD { Ranks::NONE } else { play_state.kitty };
        let known_of_next = if after(play_state.mover) == LANDLORD { known } else { Ranks::NONE };
        let mut odds = [[0.0; COUNTS]; RANKS];
        let mut ways = [[0.0; SIZES]; RANKS + 1];
        ways[RANKS][0] = 1.0;
        for rank in (0..RANKS).rev() {
            let free = (info_set.unseen - known).count(rank);
            for (drawn, choices) in CHOICES[free][..=free].iter().enumerate() {
                let count = known_of_next.count(rank) + drawn;
                odds[rank][count] = choices * maths.exp(log_odds[rank][count].into());
                for size in count..SIZES {
                    ways[rank][size] += odds[rank][count] * ways[rank + 1][size - count];
                }
            }
        }
        Self { info_set, odds, ways }
    }

    fn size(&self) -> usize {
        self.info_set.play_state.cards_left(after(self.info_set.play_state.mover))
    }

    /// The chance of each count of `rank`, when `size` cards are of that rank and above.
    fn chances_at(&self, rank: usize, size: usize) -> impl Iterator<Item = f64> {
        (0..COUNTS.min(size + 1)).map(move |count| {
            self.odds[rank][count] * self.ways[rank + 1][size - count] / self.ways[rank][size]
        })
    }

    /// Samples a deal. `fraction` draws from 0 up to 1.
    pub fn sample(&self, mut fraction: impl FnMut() -> f64) -> Position {
        let InformationSet { hand, play_state, unseen, .. } = *self.info_set;
        let mut next_hand = Ranks::NONE;
        for rank in unseen.ranks() {
            let (mut luck, mut drawn) = (fraction(), 0);
            for (count, chance) in self.chances_at(rank, self.size() - next_hand.len()).enumerate()
            {
                if chance > 0.0 && luck >= 0.0 {
                    drawn = count;
                }
                luck -= chance;
            }
            next_hand = next_hand + Ranks::one(rank) * drawn;
        }
        let mut hands = [hand; ROLES];
        hands[after(play_state.mover)] = next_hand;
        hands[before(play_state.mover)] = unseen - next_hand;
        Position { hands, play_state: *play_state }
    }

    /// The chance of each count of each rank.
    pub fn chances(&self) -> ByCount<f64> {
        let mut chances = [[0.0; COUNTS]; RANKS];
        let mut sizes = [0.0; SIZES];
        sizes[self.size()] = 1.0;
        for (rank, chances) in chances.iter_mut().enumerate() {
            let mut sizes_above = [0.0; SIZES];
            for size in (0..SIZES).filter(|&size| sizes[size] > 0.0) {
                for (count, chance) in self.chances_at(rank, size).enumerate() {
                    chances[count] += sizes[size] * chance;
                    sizes_above[size - count] += sizes[size] * chance;
                }
            }
            sizes = sizes_above;
        }
        chances
    }
}
