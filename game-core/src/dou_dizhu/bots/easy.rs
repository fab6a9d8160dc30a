//! The rule bot: level `easy`, and auto-play.

use super::split::Split;
use crate::dou_dizhu::move_generation::sorted_moves;
use crate::dou_dizhu::play::Play;
use crate::dou_dizhu::play_state::{Move, PlayState, ROLES, are_allies};
use crate::dou_dizhu::ranks::{Rank, Ranks, TWO};

/// A partner's play is overtaken only below this rank, the jack, and with no more than a king.
const LOW_RANKS: Rank = 8;
const HIGHEST_TO_OVERTAKE: Rank = 10;
/// An opponent with no more cards than this may go out with its next play.
const FEW_CARDS: usize = 2;

/// The most that it bids on `hand`; 0 to pass.
pub fn bid(hand: Ranks) -> u8 {
    let has_bomb = !hand.at_least(4).is_empty() || hand.contains(Ranks::JOKERS);
    match (has_bomb, hand.upwards_from(TWO).len()) {
        (true, 2..) => 3,
        (true, _) | (_, 3..) => 2,
        (_, 2) => 1,
        _ => 0,
    }
}

pub fn choose(hand: Ranks, play_state: &PlayState) -> Move {
    let plays = legal_plays(hand, play_state);
    if let Some(&last) = plays.iter().find(|play| play.cards == hand) {
        return Some(last);
    }
    choose_among(plays, hand, play_state, play_state.follows_partner())
}

/// Weakest first.
pub(super) fn legal_plays(hand: Ranks, play_state: &PlayState) -> Vec<Play> {
    sorted_moves(hand, play_state).into_iter().flatten().collect()
}

/// One of `plays`, or a pass. `is_partners` says whose the bot takes the play on the table to be.
pub(super) fn choose_among(
    plays: Vec<Play>,
    hand: Ranks,
    play_state: &PlayState,
    is_partners: bool,
) -> Move {
    let turn = Turn { hand, play_state, split: Split::of(hand), plays };
    match play_state.table {
        None => turn.lead(),
        Some((play, _)) if is_partners => turn.overtake(play),
        Some(_) => turn.follow(),
    }
}

struct Turn<'a> {
    hand: Ranks,
    play_state: &'a PlayState,
    split: Split,
    /// The legal plays, weakest first.
    plays: Vec<Play>,
}

impl Turn<'_> {
    /// How many more plays the hand needs after `play` than if it were one of the split's own.
    /// Breaking up a bomb counts as two.
    fn damage(&self, play: Play) -> usize {
        let left = Split::of(self.hand - play.cards);
        let broken = self.split.explosives.saturating_sub(left.explosives);
        (left.plays + 1 + 2 * broken).saturating_sub(self.split.plays)
    }

    fn ordinary(&self) -> impl Iterator<Item = Play> {
        self.plays.iter().copied().filter(|play| !play.is_explosive())
    }

    fn opponents_cards(&self) -> impl Iterator<Item = usize> {
        let opponents = (0..ROLES).filter(|&role| !are_allies(role, self.play_state.mover));
        opponents.map(|role| self.play_state.cards_left(role))
    }

    fn lead(&self) -> Move {
        if self.split.plays == 0 {
            return self.plays.iter().copied().find(|play| play.is_explosive());
        }
        self.ordinary().min_by_key(|&play| {
            let size = play.cards.len();
            // An opponent could go out on this, so it is led last and from the top.
            let is_risky = size <= FEW_CARDS && self.opponents_cards().any(|cards| cards == size);
            let order = if is_risky { usize::MAX - play.rank() } else { play.rank() };
            (self.damage(play), order, usize::MAX - size)
        })
    }

    fn overtake(&self, partners: Play) -> Move {
        let is_low = partners.rank() < LOW_RANKS && partners.cards.len() <= 2;
        let is_spare = |&play: &Play| play.rank() <= HIGHEST_TO_OVERTAKE && self.damage(play) == 0;
        self.ordinary().find(is_spare).filter(|_| is_low)
    }

    fn follow(&self) -> Move {
        let bomb = self.plays.iter().copied().find(|play| play.is_explosive());
        if self.opponents_cards().any(|cards| cards <= FEW_CARDS) {
            let strongest = |&play: &Play| (usize::MAX - play.rank(), self.damage(play));
            return self.ordinary().min_by_key(strongest).or(bomb);
        }
        // Twos and jokers are there to win the lead, so a pair of them may be parted.
        let is_spare = |&play: &Play| self.damage(play) <= usize::from(play.rank() >= TWO);
        self.ordinary().find(is_spare).or(bomb.filter(|_| self.split.plays <= 1))
    }
}
