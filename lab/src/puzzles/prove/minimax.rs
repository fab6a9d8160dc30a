//! Tries every legal action at a real table, in the rules' own order.

use std::collections::HashMap;

use game_core::{Seat, Table, Viewer};
use serde_json::Value;

pub struct Minimax {
    pub attackers: Vec<Seat>,
    /// A lead in points that will do in place of a win, once the moves are used up.
    pub lead: Option<i64>,
    /// For Dou Dizhu, whose many orders of play lead to few positions: the results so far.
    pub known_endings: Option<HashMap<String, bool>>,
    pub nodes: u64,
}

impl Minimax {
    /// Whether the attackers get there with `moves` of their own, whatever the others do.
    pub fn succeeds(&mut self, table: &Table, moves: Option<u8>) -> bool {
        let Some(known) = self.known_endings.as_ref().filter(|_| table.turn().is_some()) else {
            return self.search(table, moves);
        };
        let key = describe_ending(table);
        let succeeds = known.get(&key).copied().unwrap_or_else(|| self.search(table, moves));
        self.known_endings.get_or_insert_default().insert(key, succeeds);
        succeeds
    }

    fn search(&mut self, table: &Table, moves: Option<u8>) -> bool {
        self.nodes += 1;
        let Some(mover) = table.turn() else {
            return table.outcome().is_some_and(|it| it.winners.contains(&self.attackers[0]));
        };
        if moves == Some(0) && self.lead.is_none() {
            return false;
        }
        let Some(moves) = self.moves_after(mover, moves) else {
            let scores = table.scores();
            return self.lead.is_some_and(|lead| scores[mover] - scores[1 - mover] >= lead);
        };
        let is_attacker = self.attackers.contains(&mover);
        let mut results = table.sight(mover).legal().into_iter().map(|action| {
            let mut next = table.fork();
            next.play(&action).expect("the action is legal");
            self.succeeds(&next, moves)
        });
        if is_attacker { results.any(|it| it) } else { results.all(|it| it) }
    }

    /// The attackers' moves that are left once `mover` has acted, or `None` if it has none to make.
    pub fn moves_after(&self, mover: Seat, moves: Option<u8>) -> Option<Option<u8>> {
        match moves {
            Some(left) if self.attackers.contains(&mover) => left.checked_sub(1).map(Some),
            _ => Some(moves),
        }
    }
}

/// All that the rest of a deal depends on: the turn, the hands, and the play to beat with its seat.
fn describe_ending(table: &Table) -> String {
    let view: Value = table.view(Viewer::Revealed).get().parse().expect("a view is JSON");
    let to_beat = view["to_beat"].as_u64().map_or(&Value::Null, |at| &view["history"][at as usize]);
    format!("{:?} {} {} {}", table.turn(), view["hands"], to_beat["seat"], to_beat["action"])
}
