//! Scripted beginners, which the ladder's first rung must lose to. Each goes by its view and its
//! legal actions, and shares no code with the bots. Leave them as they are, or the ladder's table can
//! no longer be compared.

mod dou_dizhu;
mod fantasy_kill;
mod forest_ambush;
mod gomoku;
mod script;

use game_core::GameId;

pub use self::script::Beginner;

/// The beginners of a game.
pub fn of(game: GameId) -> &'static [Beginner] {
    match game {
        GameId::ForestAmbush => &forest_ambush::BEGINNERS,
        GameId::Gomoku => &gomoku::BEGINNERS,
        GameId::DouDizhu => &dou_dizhu::BEGINNERS,
        GameId::FantasyKill => &fantasy_kill::BEGINNERS,
        _ => &[],
    }
}
