//! The two traits that a game implements. They are private, so that they can grow with each new
//! game.

mod aim;
mod bots;
pub(crate) mod chance;
mod rules;

pub(crate) use self::aim::Aim;
pub(crate) use self::bots::Bots;
pub(crate) use self::rules::{Rules, SeatKnowledge};
