//! A player's own moves in a finished match, each with what they could see.

use game_core::{Effort, Seat, Sight};

use super::grades::Appraised;
use crate::entry::{Actor, Event};
use crate::error::{MatchError, Result};
use crate::log::Log;
use crate::state::{Match, Status};

/// The work is fixed, so a busy server makes a review slower and never worse.
const NODES_A_SEARCH: u64 = 100_000;

pub struct Turn {
    seq: u32,
    /// In canonical form.
    action: String,
    sight: Sight,
}

impl Turn {
    /// Asks the strongest bot, which may take a second.
    pub fn appraise(&self) -> Result<Appraised> {
        let mut effort = Effort::new(self.seq.into());
        effort.nodes = NODES_A_SEARCH;
        let appraisal = self.sight.appraise(&self.action, &effort)?;
        let rounded = |chance: f32| (f64::from(chance) * 1000.0).round() / 1000.0;
        Ok(Appraised {
            seq: self.seq,
            action: self.action.clone(),
            chance: rounded(appraisal.chance),
            best: appraisal.best,
            best_chance: rounded(appraisal.best_chance),
            forced: self.sight.legal().len() == 1,
        })
    }
}

/// It leaves out timeouts, auto-play and undone moves.
pub fn turns_of_seat(log: Log, seat: Seat) -> Result<Vec<Turn>> {
    // One for every action that stands, so that an undo takes back the right ones.
    let mut turns: Vec<Option<Turn>> = Vec::new();
    // The `seq` and the seat's sight, while it is to act.
    let mut to_answer: Option<(u32, Sight)> = None;
    let state = Match::from_log_visiting(log, |state, entry| {
        match &entry.event {
            Event::Action(_, action) if entry.by == Actor::Player => {
                let action = state.header().terms.setup.canonical(action)?;
                turns.push(to_answer.take().map(|(seq, sight)| Turn { seq, action, sight }));
            }
            Event::Action(..) | Event::Timeout(_, Some(_)) => turns.push(None),
            Event::Undo(_) => turns.truncate(state.history.standing_actions()),
            _ => {}
        }
        if entry.event.changes_position() {
            let table = state.table().filter(|_| state.turn() == Some(seat));
            to_answer = table.map(|table| (state.seq(), table.sight(seat)));
        }
        Ok(())
    })?;
    if state.status() != Status::Finished {
        return Err(MatchError::NotFinished("there is a review once the match is over"));
    }
    Ok(turns.into_iter().flatten().collect())
}
