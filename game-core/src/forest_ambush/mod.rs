//! Forest Ambush (森林伏兵), a hidden-piece animal chess for two.

mod action;
pub mod bots;
mod legality;
mod options;
mod piece;
mod point;
mod position;
mod puzzle;
mod rules;
mod state;
#[cfg(test)]
mod tests;
pub mod tutorial;
mod view;

pub use self::state::ForestAmbush;
