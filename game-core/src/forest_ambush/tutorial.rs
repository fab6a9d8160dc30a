//! The tutorial's script. The rules play it out here, so that the client needs none of its own.

use serde_json::{Map, Value, json};

use super::ForestAmbush;
use super::action::Action;
use super::options::RuleSet;
use super::piece::{AttackResult, Colour, Piece, Rank};
use super::point::Point;
use crate::Viewer;
use crate::game::Rules;

/// Each lesson's id, its pieces (see [`diagram`]) and the action that the learner, red, should try.
const LESSONS: &[(&str, &str, &str)] = &[
    ("flip", "c2=?red:3 a4=?black:8 e4=?black:6", "flip:c2"),
    ("step", "c1=red:3 a4=?black:8 e4=?black:6", "c1-c2"),
    ("capture", "a3=red:3 b3=black:8 e4=?black:6", "a3-b3"),
    ("too_strong", "a3=red:8 b3=black:4 e4=?red:6", "a3-b3"),
    ("equal", "a3=red:6 b3=black:6 e1=red:7 e4=?black:8", "a3-b3"),
    ("rat", "d3=red:9 e3=black:2 a4=?black:8", "d3-e3"),
    ("bomb", "c1=red:10 c2=black:1 a5=red:7 e4=?black:8", "c1-c2"),
    ("camp_enter", "a1=red:8 a2=black:4 b1=black:6 e4=?red:7", "a1-b2"),
    ("camp_safe", "c2=red:3 c3=black:8 e4=?black:6", "c2-c3"),
    ("camp_attack", "c3=red:5 c4=black:7 e1=?black:8", "c3-c4"),
    ("win", "c2=red:1 d3=red:7 e3=black:9", "d3-e3"),
];

/// The lessons, with the table of who may attack whom and what each piece scores.
pub fn script() -> Value {
    let mut attacks = Vec::new();
    for attacker in Rank::all() {
        for victim in Rank::all() {
            if let Some(result) = attacker.attack(victim) {
                let both_go = result == AttackResult::BothGo;
                attacks.push(json!({"attacker": attacker, "victim": victim, "both_go": both_go}));
            }
        }
    }
    let points: Map<String, Value> =
        Rank::all().map(|rank| (rank.number().to_string(), rank.points().into())).collect();
    let steps: Vec<Value> =
        LESSONS.iter().map(|&(id, pieces, action)| lesson(id, pieces, action)).collect();
    json!({"attacks": attacks, "points": points, "steps": steps})
}

fn lesson(id: &str, pieces: &str, action: &str) -> Value {
    let game = diagram(RuleSet::Classic, pieces);
    let action: Action = action.parse().expect("a lesson's action is readable");
    let check = |action| game.rules.check(&game.position, Colour::Red, action);

    let legal = game.rules.legal(&game.position, Colour::Red);
    let mut refusals = Map::new();
    for (from, _) in game.position.face_up(Colour::Red) {
        for attempt in from.neighbours().map(|to| Action::Move { from, to }) {
            if let Err(refusal) = check(attempt) {
                refusals.insert(attempt.to_string(), refusal.reason.into());
            }
        }
    }
    let after = check(action).ok().map(|()| {
        let mut game = game.clone();
        let effects = game.apply(&action);
        let last =
            json!({"seat": 0, "action": action.to_string(), "by": "player", "effects": effects});
        json!({"view": game.view(Viewer::Seat(0)), "last": last})
    });
    json!({
        "id": id,
        "view": game.view(Viewer::Seat(0)),
        "legal": legal.iter().map(ToString::to_string).collect::<Vec<String>>(),
        "action": action.to_string(),
        "refusals": refusals,
        "after": after,
    })
}

/// A game with red to move, from words such as `a1=red:3`, or `a1=?red:3` for a face-down piece.
pub(super) fn diagram(rules: RuleSet, pieces: &str) -> ForestAmbush {
    let (mut face_up, mut face_down) = (Vec::new(), Vec::new());
    for word in pieces.split_whitespace() {
        let (point, piece) = word.split_once('=').expect("a diagram's word has =");
        let (list, piece) = match piece.strip_prefix('?') {
            Some(piece) => (&mut face_down, piece),
            None => (&mut face_up, piece),
        };
        let placed = Point::parse(point).zip(Piece::parse(piece));
        list.push(placed.expect("a diagram names points and pieces"));
    }
    ForestAmbush::arrange(rules, Colour::Red, &face_up, &face_down)
}
