//! A player's own moves in a finished match, each with what they could see.

use game_core::{Seat, Sight};

use crate::matches::machine::{Actor, Event, Match, Status};
use crate::matches::store::Stored;
use crate::problem::{Code, Problem, Result};

pub struct Turn {
    pub seq: u32,
    /// In canonical form.
    pub action: String,
    pub sight: Sight,
}

pub fn of_seat(stored: Stored, seat: Seat) -> Result<Vec<Turn>> {
    let setup = stored.header.terms.setup.clone();
    let mut game = Match::new(stored.header, stored.seats);
    // One for every action that stands, so that an undo takes back the right ones.
    let mut turns: Vec<Option<Turn>> = Vec::new();
    for entry in &stored.entries {
        match (&entry.event, game.table()) {
            (Event::Action(actor, action), Some(table))
                if *actor == seat && entry.by == Actor::Player =>
            {
                let action = setup.canonical(action)?;
                turns.push(Some(Turn { seq: game.seq(), action, sight: table.sight(seat) }));
            }
            (Event::Action(..) | Event::Timeout(_, Some(_)), _) => turns.push(None),
            (&Event::Undo(asker), Some(table)) => {
                turns.truncate(turns.len() - table.actions_to_undo(asker)?);
            }
            _ => {}
        }
        game.apply(entry).map_err(Problem::internal)?;
    }
    if game.status() != Status::Finished {
        return Err(Code::NotFinished.because("there is a review once the match is over"));
    }
    Ok(turns.into_iter().flatten().collect())
}
