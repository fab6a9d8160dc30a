//! A deal with all three hands known: one that a bot has sampled, or one that the trainer plays.

use crate::Seat;
use crate::dou_dizhu::move_generation;
use crate::dou_dizhu::play_state::{LANDLORD, Move, PlayState, ROLES, Role};
use crate::dou_dizhu::ranks::Ranks;

/// What a point of stake is worth beside the win itself, which counts 1 and a loss -1. A bot gives
/// up no more than about one win in fifteen to double its winnings.
const WORTH_OF_POINTS: f32 = 0.15;

/// What a position or a move is expected to bring one side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Value {
    /// From -1 for a sure loss to 1 for a sure win.
    pub win: f32,
    /// In stakes as they stand now.
    pub points: f32,
}

impl Value {
    pub fn worth(self) -> f32 {
        self.win + WORTH_OF_POINTS * self.points
    }

    /// Turns the landlord's value into `role`'s, and back.
    pub fn for_role(self, role: Role) -> Self {
        if role == LANDLORD { self } else { Self { win: -self.win, points: -self.points } }
    }

    /// The same in the stakes of `times` doublings ago.
    pub fn doubled(self, times: u32) -> Self {
        Self { points: self.points * (1 << times) as f32, ..self }
    }

    pub fn plus(self, other: Self, share: f32) -> Self {
        Self { win: self.win + share * other.win, points: self.points + share * other.points }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub hands: [Ranks; ROLES],
    pub play_state: PlayState,
}

impl Position {
    /// The start of play. The landlord's hand is without the kitty.
    pub fn dealt(mut hands: [Ranks; ROLES], kitty: Ranks) -> Self {
        hands[LANDLORD] = hands[LANDLORD] + kitty;
        Self { hands, play_state: PlayState::new(kitty) }
    }

    /// The same, from the hands by seat.
    pub fn with_landlord(landlord: Seat, mut hands: [Ranks; ROLES], kitty: Ranks) -> Self {
        hands.rotate_left(landlord);
        Self::dealt(hands, kitty)
    }

    pub fn movers_hand(&self) -> Ranks {
        self.hands[self.play_state.mover]
    }

    /// The position after `next`, and after the passes of those who then have no choice.
    pub fn after(mut self, next: Move) -> Self {
        let hand = &mut self.hands[self.play_state.mover];
        *hand = *hand - next.map_or(Ranks::NONE, |play| play.cards);
        self.play_state.advance(next);
        while let Some(play) = self.play_state.to_beat()
            && !move_generation::can_beat(self.movers_hand(), play)
        {
            self.play_state.advance(None);
        }
        self
    }

    /// The landlord's value, once the deal is over.
    pub fn result(&self) -> Option<Value> {
        let winner = self.play_state.winner()?;
        let won = Value { win: 1.0, points: 1.0 }.for_role(winner);
        Some(won.doubled(self.play_state.is_spring_for(winner).into()))
    }
}
