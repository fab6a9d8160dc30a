//! The lowest rungs. They score each action much as `easy` does, but only by what they notice.

use super::easy::{self, APPROACH_BONUS, ATTACK_BONUS, FLIP_SCORE, MATERIAL_WEIGHT};
use crate::forest_ambush::action::Action;
use crate::forest_ambush::options::RuleSet;
use crate::forest_ambush::piece::Colour;
use crate::forest_ambush::point::Point;
use crate::forest_ambush::position::{Cell, Position};
use crate::seed::SeededRng;

/// How often a bot makes each mistake, in percent.
#[derive(Clone, Copy)]
pub struct Habits {
    /// For each enemy: it does not think of attacking that piece.
    pub misses_prey: u8,
    /// For each enemy: it does not see what that piece could cost it.
    pub misses_danger: u8,
    /// For each turn: it sends its strongest piece at the strongest enemy, whoever would win.
    pub charges: u8,
}

/// One turn, as the bot sees it.
struct Turn<'a> {
    rules: RuleSet,
    position: &'a Position,
    mover: Colour,
    missed_prey: Vec<Point>,
    missed_dangers: Vec<Point>,
    is_charging: bool,
}

impl Habits {
    pub fn choose(
        self,
        rules: RuleSet,
        position: &Position,
        mover: Colour,
        seed: u64,
    ) -> Option<Action> {
        let mut rng = SeededRng::from_number(seed);
        let [missed_prey, missed_dangers] = [self.misses_prey, self.misses_danger].map(|percent| {
            let enemies = position.face_up(mover.other()).map(|(point, _)| point);
            enemies.filter(|_| rng.happens(percent)).collect()
        });
        let is_charging = rng.happens(self.charges);
        let turn = Turn { rules, position, mover, missed_prey, missed_dangers, is_charging };
        let mut actions = rules.legal(position, mover);
        rng.shuffle(&mut actions);
        let danger = turn.danger(position.clone());
        actions.into_iter().max_by_key(|&action| turn.score(action, danger))
    }
}

impl Turn<'_> {
    fn score(&self, action: Action, danger_before: i64) -> i64 {
        let (from, to) = match action {
            Action::Flip(_) => return FLIP_SCORE,
            Action::Pass => return 0,
            Action::Move { to, .. } if self.missed_prey.contains(&to) => return i64::MIN,
            Action::Move { from, to } => (from, to),
        };
        let mut after = self.position.clone();
        after.move_piece(from, to);
        let (gain, bonus) = match self.position[to] {
            // It grabs the piece, and forgets that its own may go too.
            Cell::FaceUp(victim) if self.missed_dangers.contains(&to) => {
                (easy::worth(victim.rank), ATTACK_BONUS)
            }
            Cell::FaceUp(_) => {
                let lead = |position| easy::lead(position, self.mover);
                (lead(&after) - lead(self.position), ATTACK_BONUS)
            }
            _ => match (self.distance(self.position, from), self.distance(&after, to)) {
                (Some(before), Some(now)) if now < before => {
                    (0, APPROACH_BONUS - i64::from(self.hesitation(from, now)))
                }
                _ => (0, 0),
            },
        };
        MATERIAL_WEIGHT * (gain + danger_before - self.danger(after)) + bonus
    }

    /// The most that one attack could win from it, by the enemies that it has noticed.
    fn danger(&self, mut position: Position) -> i64 {
        for &point in &self.missed_dangers {
            if matches!(position[point], Cell::FaceUp(piece) if piece.colour != self.mover) {
                position[point] = Cell::Empty;
            }
        }
        easy::threat(self.rules, &position, self.mover)
    }

    /// Which piece goes first: in a charge the strongest, and otherwise the nearest to its prey.
    fn hesitation(&self, from: Point, distance: u8) -> u8 {
        match self.position[from] {
            Cell::FaceUp(piece) if self.is_charging => piece.rank.number(),
            _ => distance,
        }
    }

    /// How far the piece on `from` is from the enemy that it is after.
    fn distance(&self, position: &Position, from: Point) -> Option<u8> {
        if !self.is_charging {
            return easy::prey_distance(self.rules, position, from);
        }
        let enemies = position.face_up(self.mover.other());
        enemies.min_by_key(|(_, piece)| piece.rank.number()).map(|(enemy, _)| from.distance(enemy))
    }
}
