//! A position outside any match, in the fields by which a snapshot shows one.

use game_core::{Json, Outcome, Played, Seat, Table, Viewer};
use serde::Serialize;

#[derive(Clone, Serialize)]
pub struct Frame {
    view: Json,
    turn: Option<Seat>,
    last: Option<Last>,
    legal: Vec<String>,
    result: Option<Outcome>,
}

#[derive(Clone, Serialize)]
pub struct Last {
    seat: Seat,
    action: String,
    by: &'static str,
    effects: Json,
}

impl Frame {
    /// A frame to look at from `seat`.
    pub fn shown(table: &Table, seat: Seat, last: Option<Last>) -> Self {
        let view = table.view(Viewer::Seat(seat));
        Self { view, turn: table.turn(), last, legal: Vec::new(), result: table.outcome() }
    }

    /// A frame in which `seat` may act, if it is its turn.
    pub fn playable(table: &Table, seat: Seat, last: Option<Last>) -> Self {
        let legal = if table.turn() == Some(seat) { table.sight(seat).legal() } else { Vec::new() };
        Self { legal, ..Self::shown(table, seat, last) }
    }
}

impl Last {
    pub fn by_player(Played { seat, action, effects, .. }: Played) -> Self {
        Self { seat, action, by: "player", effects }
    }

    pub fn by_bot(played: Played) -> Self {
        Self { by: "bot", ..Self::by_player(played) }
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }
}
