//! Playing on from any point of a finished match, or from a game's start.

use game_core::{GameId, Json, Seat, Seed, Setup, Table, Viewer};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::frame::{Frame, Last};
use crate::refusal::{Refusal, Result};
use crate::stored::read_seed;

/// The parts of a replay that fix a position. Gomoku needs no more than `game`.
#[derive(Deserialize)]
pub struct Start {
    #[serde(deserialize_with = "crate::json::game_id")]
    pub game: GameId,
    #[serde(default)]
    options: Value,
    rules_version: Option<u32>,
    seed: Option<String>,
    #[serde(default)]
    seats: Vec<Value>,
    #[serde(default)]
    entries: Vec<Entry>,
    /// The frame to start from, or else the last.
    seq: Option<u32>,
}

#[derive(Deserialize)]
struct Entry {
    seq: u32,
    kind: String,
    seat: Option<Seat>,
    action: Option<String>,
}

#[derive(Serialize)]
pub struct Study {
    position: Frame,
    revealed: Json,
}

/// The position as the seat to act sees it.
pub fn position(start: &Start, moves: &[String]) -> Result<Study> {
    let (table, last) = start.table_after(moves)?;
    let seat = table.turn().or(last.as_ref().map(Last::seat)).unwrap_or(0);
    Ok(Study {
        position: Frame::playable(&table, seat, last),
        revealed: table.view(Viewer::Revealed),
    })
}

impl Start {
    /// The game after `moves`, and its latest action.
    pub fn table_after(&self, moves: &[String]) -> Result<(Table, Option<Last>)> {
        let (mut table, mut last) = (self.deal()?, None);
        let is_reached = |entry: &&Entry| self.seq.is_none_or(|seq| entry.seq <= seq);
        for entry in self.entries.iter().take_while(is_reached) {
            let played = match (entry.kind.as_str(), entry.action.as_deref(), entry.seat) {
                ("action", Some(action), _) => table.play(action).map(Some),
                ("timeout", forced @ Some(_), _) => table.time_out(forced),
                ("undo", _, Some(seat)) => table.undo(seat).map(|_| None),
                // Whatever ended the match early is left out, so that it can be played on. The pick
                // of a prize may then follow too soon.
                ("resign" | "timeout", ..) if self.game == GameId::FantasyKill => break,
                _ => continue,
            };
            last = played.map_err(|why| Refusal::invalid("entries", why))?.map(Last::by_player);
        }
        for action in moves {
            last = Some(Last::by_player(table.play(action)?));
        }
        Ok((table, last))
    }

    fn deal(&self) -> Result<Table> {
        let version = self.rules_version.unwrap_or(self.game.info().rules_version);
        let setup = Setup::with_rules_version(self.game, version, &self.options)?;
        let seed = match &self.seed {
            Some(text) => read_seed(text),
            None => (self.game == GameId::Gomoku).then(|| Seed::from_bytes([0; 32])),
        };
        let seed =
            seed.ok_or_else(|| Refusal::invalid("seed", "give the replay's 64 hex digits"))?;
        let brought: Vec<Value> = self.seats.iter().map(|seat| seat["brought"].clone()).collect();
        setup.deal(&seed, &brought).map_err(|why| Refusal::invalid("seats", why))
    }
}
