//! Move-tree counts from an independent implementation of the classic rules.

use serde_json::Value;

use crate::forest_ambush::ForestAmbush;
use crate::forest_ambush::options::RuleSet;
use crate::forest_ambush::piece::Colour;
use crate::forest_ambush::tutorial::diagram;
use crate::game::Rules;

fn count(game: &ForestAmbush, depth: usize) -> u64 {
    let actions = game.rules.legal(&game.position, game.mover);
    if depth == 1 {
        return actions.len() as u64;
    }
    let below = |action| {
        let mut child = game.clone();
        child.apply(action);
        count(&child, depth - 1)
    };
    actions.iter().map(below).sum()
}

#[test]
fn move_trees_have_the_known_sizes() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("perft.json")).unwrap();
    assert_eq!(cases.len(), 6);
    for case in cases {
        let mut pieces = String::new();
        for (point, content) in case["board"].as_object().unwrap() {
            pieces += &match case["under"][point].as_str() {
                Some(piece) => format!("{point}=?{piece} "),
                None => format!("{point}={} ", content.as_str().unwrap()),
            };
        }
        let mut game = diagram(RuleSet::Classic, &pieces);
        if case["turn"] == "black" {
            game.mover = Colour::Black;
        }
        let counts: Vec<u64> = (1..=5).map(|depth| count(&game, depth)).collect();
        assert_eq!(Value::from(counts), case["nodes"], "{}", case["name"]);
    }
}
