//! How far a game has got: whose turn it is, who has which colour, and what Swap2 asks next.

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::grid::Stone;
use super::options::Opening;
use crate::{Refusal, Seat};

/// Seat 0 places so many stones before seat 1 chooses.
pub const FIRST_STONES: usize = 3;
/// If seat 1 adds stones, there are so many when seat 0 chooses.
pub const WITH_ADDED_STONES: usize = 5;

const CHOICES: [Action; 3] = [Action::Take(Stone::Black), Action::Take(Stone::White), Action::Add];

/// What the seat to act does, while Swap2 has given nobody a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    /// Seat 0 places one of the first stones.
    Place,
    Choose,
    /// Seat 1 places one of the stones that it adds.
    Add,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub opening: Opening,
    pub stones: usize,
    pub has_added: bool,
    /// The seat that has black, once that is chosen.
    pub black: Option<Seat>,
}

impl Progress {
    pub fn new(opening: Opening) -> Self {
        let black = (opening == Opening::None).then_some(0);
        Self { opening, stones: 0, has_added: false, black }
    }

    /// `None` once the seats have their colours.
    pub fn step(self) -> Option<Step> {
        match self.stones {
            _ if self.black.is_some() => None,
            _ if self.is_at_choice() => Some(Step::Choose),
            ..FIRST_STONES => Some(Step::Place),
            _ => Some(Step::Add),
        }
    }

    /// Whether the stones are those of a choice that is open, or has just been made.
    fn is_at_choice(self) -> bool {
        let stones = if self.has_added { WITH_ADDED_STONES } else { FIRST_STONES };
        self.opening == Opening::Swap2 && self.stones == stones
    }

    /// The colour of the next stone.
    pub fn mover(self) -> Stone {
        Stone::after(self.stones)
    }

    pub fn turn(self) -> Seat {
        match self.seat_of(self.mover()) {
            Some(seat) => seat,
            None => usize::from((FIRST_STONES..WITH_ADDED_STONES).contains(&self.stones)),
        }
    }

    pub fn seat_of(self, stone: Stone) -> Option<Seat> {
        self.black.map(|black| if stone == Stone::Black { black } else { 1 - black })
    }

    pub fn colour_of(self, seat: Seat) -> Option<Stone> {
        self.black.map(|black| if seat == black { Stone::Black } else { Stone::White })
    }

    /// What the seat to act may choose among. Empty if it is to place a stone.
    pub fn choices(self) -> &'static [Action] {
        match self.step() {
            Some(Step::Choose) if self.has_added => &CHOICES[..2],
            Some(Step::Choose) => &CHOICES,
            _ => &[],
        }
    }

    /// Accepts the kinds of action that are open now, whatever the point.
    pub fn check(self, action: Action) -> Result<(), Refusal> {
        match (action, self.choices()) {
            (Action::Place(_), []) => Ok(()),
            (_, choices) if choices.contains(&action) => Ok(()),
            (_, []) => Err(Refusal::new("must_place", "there is nothing to choose; place a stone")),
            _ => Err(Refusal::new("must_choose", "take a colour first")),
        }
    }

    pub fn advance(&mut self, action: Action) {
        match action {
            Action::Place(_) => self.stones += 1,
            Action::Take(Stone::Black) => self.black = Some(self.turn()),
            Action::Take(Stone::White) => self.black = Some(1 - self.turn()),
            Action::Add => self.has_added = true,
        }
    }

    /// `None` at the start of a game.
    pub fn before_last_action(self) -> Option<Self> {
        if self.black.is_some() && self.is_at_choice() {
            Some(Self { black: None, ..self })
        } else if self.has_added && self.stones == FIRST_STONES {
            Some(Self { has_added: false, ..self })
        } else {
            Some(Self { stones: self.stones.checked_sub(1)?, ..self })
        }
    }
}
