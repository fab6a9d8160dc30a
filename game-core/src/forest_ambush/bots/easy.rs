//! The ranking bot, level `easy`: it scores each action one turn deep and plays the best.

use crate::forest_ambush::action::Action;
use crate::forest_ambush::options::RuleSet;
use crate::forest_ambush::piece::{AttackResult, Colour, Piece, Rank};
use crate::forest_ambush::point::Point;
use crate::forest_ambush::position::{Cell, Position};
use crate::seed::SeededRng;

pub const FLIP_SCORE: i64 = 10;
pub const ATTACK_BONUS: i64 = 50;
pub const APPROACH_BONUS: i64 = 30;
/// Puts any gain of material ahead of every bonus.
pub const MATERIAL_WEIGHT: i64 = 100;
/// The bomb scores little for its taker, but can remove any piece.
const BOMB_WORTH: i64 = 60;

pub fn choose(rules: RuleSet, position: &Position, mover: Colour, seed: u64) -> Option<Action> {
    let scored = |action| (action, score(rules, position, mover, action));
    let actions = rules.legal(position, mover);
    let mut ranked: Vec<(Action, i64)> = actions.into_iter().map(scored).collect();
    let best = ranked.iter().map(|&(_, score)| score).max()?;
    ranked.retain(|&(_, score)| score == best);
    let choice = SeededRng::from_number(seed).pick(&ranked);
    choice.map(|&(action, _)| action)
}

/// It takes a draw unless it is ahead on material.
pub fn accepts_draw(position: &Position, own: Colour) -> bool {
    lead(position, own) <= 0
}

pub fn score(rules: RuleSet, position: &Position, mover: Colour, action: Action) -> i64 {
    let (from, to) = match action {
        Action::Flip(_) => return FLIP_SCORE,
        Action::Pass => return 0,
        Action::Move { from, to } => (from, to),
    };
    let mut after = position.clone();
    let is_attack = !after.move_piece(from, to).is_empty();
    let relief = threat(rules, position, mover) - threat(rules, &after, mover);
    if is_attack {
        let gain = lead(&after, mover) - lead(position, mover);
        return MATERIAL_WEIGHT * (gain + relief) + ATTACK_BONUS;
    }
    let approach = match (prey_distance(rules, position, from), prey_distance(rules, &after, to)) {
        (Some(before), Some(now)) if now < before => APPROACH_BONUS - i64::from(now),
        _ => 0,
    };
    MATERIAL_WEIGHT * relief + approach
}

pub fn worth(rank: Rank) -> i64 {
    if rank == Rank::BOMB { BOMB_WORTH } else { rank.points() }
}

/// The worth that `own` has taken, less the worth that it has lost.
pub fn lead(position: &Position, own: Colour) -> i64 {
    let lost = |colour| position.lost(colour).map(worth).sum::<i64>();
    lost(own.other()) - lost(own)
}

/// The most that one enemy attack could win from `own`.
pub fn threat(rules: RuleSet, position: &Position, own: Colour) -> i64 {
    let mut worst = 0;
    for (target, victim) in position.face_up(own) {
        for attacker in target.neighbours().filter_map(|from| piece_on(position, from)) {
            let gain = match rules.attack(position, attacker, target) {
                Some(AttackResult::AttackerWins) => worth(victim.rank),
                Some(AttackResult::BothGo) => worth(victim.rank) - worth(attacker.rank),
                None => 0,
            };
            worst = worst.max(gain);
        }
    }
    worst
}

/// How far the piece on `from` is from the nearest enemy that it could take and survive.
pub fn prey_distance(rules: RuleSet, position: &Position, from: Point) -> Option<u8> {
    let hunter = piece_on(position, from)?;
    Point::all()
        .filter(|&target| {
            rules.attack(position, hunter, target) == Some(AttackResult::AttackerWins)
        })
        .map(|target| from.distance(target))
        .min()
}

fn piece_on(position: &Position, point: Point) -> Option<Piece> {
    match position[point] {
        Cell::FaceUp(piece) => Some(piece),
        Cell::Empty | Cell::FaceDown => None,
    }
}
