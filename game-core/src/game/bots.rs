//! The trait for a game's bots.

use super::{Rules, SeatKnowledge};
use crate::{Effort, Level};

/// How the computer plays a game. No function takes `self`, so a bot cannot see a secret.
///
/// A new game can get all of this from [`GenericBot`](crate::generic_bot::GenericBot).
pub(crate) trait Bots: Rules {
    /// Works out, once, whatever makes the bots stronger but takes too long for a turn.
    fn prepare(_options: &Self::Options) {}

    /// A bot's action and the nodes that it searched, or `None` if nothing is legal.
    fn choose(
        known: SeatKnowledge<'_, Self>,
        level: Level,
        effort: &Effort<'_>,
    ) -> Option<(Self::Action, u64)>;

    /// The seat's expected score after each of two legal actions, from 0 to 1. Both are judged
    /// alike, to the same depth or on the same sampled deals, so that the difference means
    /// something. Where a win can come sooner or later, [`chance`](super::chance) ranks them.
    fn chances(
        known: SeatKnowledge<'_, Self>,
        actions: [&Self::Action; 2],
        effort: &Effort<'_>,
    ) -> [f32; 2];

    /// A bot's answer to a draw offer.
    fn accepts_draw(known: SeatKnowledge<'_, Self>, level: Level, effort: &Effort<'_>) -> bool;
}
