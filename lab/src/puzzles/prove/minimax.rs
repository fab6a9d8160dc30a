//! Tries every legal action at a real table, in the rules' own order, and remembers nothing.

use game_core::{Seat, Table};

pub struct Minimax {
    pub attackers: Vec<Seat>,
    /// A lead in points that will do in place of a win, once the moves are used up.
    pub lead: Option<i64>,
    pub nodes: u64,
}

impl Minimax {
    /// Whether the attackers get there with `moves` of their own, whatever the others do.
    pub fn succeeds(&mut self, table: &Table, moves: Option<u8>) -> bool {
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
