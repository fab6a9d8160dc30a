//! What each grade of each game is made of.

use std::ops::RangeInclusive;

use game_core::puzzles::Goal;
use game_core::{GameId, Level};

pub struct Kind {
    pub grade: u8,
    pub count: usize,
    /// For a gain, `points` is the least that is worth a puzzle.
    pub goal: Goal,
    /// See [`Position::size`](super::position::Position::size).
    pub size: RangeInclusive<usize>,
    /// The solver's turns with more than one legal move.
    pub decisions: RangeInclusive<usize>,
    /// A bot that must find the first move, or must miss it.
    pub bot: Option<(Level, bool)>,
}

impl Kind {
    fn new(grade: u8, count: usize, goal: Goal, size: RangeInclusive<usize>) -> Self {
        Self { grade, count, goal, size, decisions: 1..=usize::MAX, bot: None }
    }

    fn decisions(self, decisions: RangeInclusive<usize>) -> Self {
        Self { decisions, ..self }
    }

    fn found_by(self, level: Level) -> Self {
        Self { bot: Some((level, true)), ..self }
    }

    fn missed_by(self, level: Level) -> Self {
        Self { bot: Some((level, false)), ..self }
    }
}

/// The easiest first. The sizes also keep the plain proof affordable.
pub fn kinds(game: GameId) -> Vec<Kind> {
    use Level::{Easy, Normal};
    let (win, win_in) = (Goal::win(None), |moves| Goal::win(Some(moves)));
    let gain_in = |moves| Goal::gain(moves, 20);
    match game {
        GameId::Gomoku => vec![
            Kind::new(1, 24, win_in(1), 0..=16),
            Kind::new(1, 18, Goal::defend(1), 0..=16),
            Kind::new(2, 32, win_in(2), 0..=26),
            Kind::new(2, 10, Goal::defend(2), 0..=36),
            Kind::new(3, 32, win_in(3), 0..=40),
            Kind::new(3, 10, Goal::defend(3), 0..=40).found_by(Easy),
            Kind::new(4, 30, win_in(4), 0..=50).found_by(Easy),
            Kind::new(4, 12, Goal::defend(3), 0..=50).missed_by(Easy),
            Kind::new(5, 30, win_in(4), 0..=60).missed_by(Easy),
            Kind::new(5, 12, Goal::defend(4), 0..=60).missed_by(Easy),
        ],
        GameId::DouDizhu => vec![
            Kind::new(1, 42, win, 0..=7).decisions(1..=1).found_by(Easy),
            Kind::new(2, 42, win, 0..=10).decisions(2..=2).found_by(Easy),
            Kind::new(3, 42, win, 0..=13).decisions(2..=2).missed_by(Easy),
            Kind::new(4, 42, win, 0..=15).decisions(3..=3).missed_by(Easy),
            Kind::new(5, 42, win, 0..=17).decisions(4..=20).missed_by(Easy),
        ],
        GameId::FantasyKill => vec![
            Kind::new(1, 42, win, 2..=2).found_by(Easy),
            Kind::new(2, 42, win, 3..=3),
            Kind::new(3, 42, win, 4..=4).missed_by(Easy),
            Kind::new(4, 42, win, 5..=5).missed_by(Easy),
            Kind::new(5, 21, win, 6..=6).missed_by(Normal),
            Kind::new(5, 21, win, 7..=7).missed_by(Normal),
        ],
        _ => vec![
            Kind::new(1, 16, win_in(1), 0..=5),
            Kind::new(1, 26, gain_in(1), 0..=7).found_by(Easy),
            Kind::new(2, 21, win_in(2), 0..=6),
            Kind::new(2, 21, gain_in(2), 0..=9).found_by(Easy),
            Kind::new(3, 21, win_in(3), 0..=6),
            Kind::new(3, 21, gain_in(2), 0..=14).missed_by(Easy),
            Kind::new(4, 14, win_in(4), 0..=5),
            Kind::new(4, 28, gain_in(3), 0..=12).missed_by(Easy),
            Kind::new(5, 10, win_in(5), 0..=4),
            Kind::new(5, 32, gain_in(4), 0..=7).missed_by(Easy),
        ],
    }
}
