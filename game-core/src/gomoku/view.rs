//! The view, and its JSON form. Gomoku has no secrets, so everyone gets the same one.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::grid::Grid;
use super::options::Opening;
use super::point::{self, Point};
use super::progress::{FIRST_STONES, Progress, Step, WITH_ADDED_STONES};
use crate::Seat;
use crate::patches::Edits;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    /// Black's and white's in turn.
    pub moves: Vec<Point>,
    /// For clients only, as is `line`: the rules work both out from `moves`.
    pub forbidden: Vec<Point>,
    pub line: Option<Vec<Point>>,
    black: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<Step>,
}

impl View {
    pub fn new(
        moves: Vec<Point>,
        progress: Progress,
        forbidden: Vec<Point>,
        line: Option<Vec<Point>>,
    ) -> Self {
        Self { moves, forbidden, line, black: progress.black, step: progress.step() }
    }

    pub fn read(json: &Value, opening: Opening) -> serde_json::Result<Self> {
        UncheckedView::deserialize(json)?.checked(opening).map_err(serde::de::Error::custom)
    }

    /// A view forgets how its colours were chosen, so this cannot serve for an undo.
    pub fn progress(&self) -> Progress {
        let stones = self.moves.len();
        let Some(step) = self.step else {
            return Progress { stones, black: self.black, ..Progress::new(Opening::None) };
        };
        let has_added = step == Step::Add || stones > FIRST_STONES;
        Progress { stones, has_added, ..Progress::new(Opening::Swap2) }
    }

    pub fn grid(&self) -> Grid {
        Grid::after(&self.moves)
    }

    pub fn edit_into(&self, after: &Self, edits: &mut Edits) {
        edits.list("moves", &self.moves, &after.moves);
        edits.value("forbidden", &self.forbidden, &after.forbidden);
        edits.value("line", &self.line, &after.line);
        edits.value("black", &self.black, &after.black);
        edits.optional("step", self.step, after.step);
    }

    /// Appends what serialising it gives.
    pub fn write_json(&self, json: &mut Vec<u8>) {
        json.extend_from_slice(br#"{"moves":"#);
        point::write_json(self.moves.iter().copied(), json);
        json.extend_from_slice(br#","forbidden":"#);
        point::write_json(self.forbidden.iter().copied(), json);
        json.extend_from_slice(br#","line":"#);
        match &self.line {
            Some(line) => point::write_json(line.iter().copied(), json),
            None => json.extend_from_slice(b"null"),
        }
        json.extend_from_slice(br#","black":"#);
        serde_json::to_writer(&mut *json, &self.black).expect("a number always serialises");
        if let Some(step) = self.step {
            json.extend_from_slice(br#","step":"#);
            serde_json::to_writer(&mut *json, &step).expect("a name always serialises");
        }
        json.push(b'}');
    }
}

#[derive(Deserialize)]
struct UncheckedView {
    moves: Vec<String>,
    forbidden: Option<Vec<String>>,
    line: Option<Vec<String>>,
    black: Option<Seat>,
    step: Option<Step>,
}

impl UncheckedView {
    fn checked(self, opening: Opening) -> Result<View, String> {
        let progress = self.progress(opening)?;
        let moves = points(self.moves)?;
        for (number, point) in moves.iter().enumerate() {
            if moves[..number].contains(point) {
                return Err(format!("{point} is played twice"));
            }
        }
        let forbidden = points(self.forbidden.unwrap_or_default())?;
        Ok(View::new(moves, progress, forbidden, self.line.map(points).transpose()?))
    }

    fn progress(&self, opening: Opening) -> Result<Progress, String> {
        let start = Progress { stones: self.moves.len(), ..Progress::new(opening) };
        match (opening, self.black, start.stones) {
            (Opening::None, None | Some(0), _) => Ok(start),
            (Opening::None, ..) => Err("without Swap2, seat 0 has black".into()),
            (_, Some(seat @ 2..), _) => Err(format!("there is no seat {seat}")),
            (_, Some(_), ..FIRST_STONES) => Err("nobody has black before the third stone".into()),
            (_, black @ Some(_), _) => Ok(Progress { black, ..start }),
            (_, None, ..FIRST_STONES) => Ok(start),
            (_, None, FIRST_STONES) => {
                Ok(Progress { has_added: self.step == Some(Step::Add), ..start })
            }
            (_, None, ..=WITH_ADDED_STONES) => Ok(Progress { has_added: true, ..start }),
            (_, None, _) => Err("after the opening, `black` is the seat that has black".into()),
        }
    }
}

fn points(names: Vec<String>) -> Result<Vec<Point>, String> {
    let read =
        |name: &String| name.parse().map_err(|_| format!("{name:?} is not a point from a1 to o15"));
    names.iter().map(read).collect()
}
