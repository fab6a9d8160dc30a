//! The view, and its JSON form. Gomoku has no secrets, so everyone gets the same one.

use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::point::{self, Point};
use crate::patches::Edits;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedView")]
pub struct View {
    /// Black's and white's in turn.
    pub moves: Vec<Point>,
    /// For clients only, as is `line`: the rules work both out from `moves`.
    pub forbidden: Vec<Point>,
    pub line: Option<Vec<Point>>,
}

impl View {
    pub fn grid(&self) -> Grid {
        Grid::after(&self.moves)
    }

    pub fn edit_into(&self, after: &Self, edits: &mut Edits) {
        edits.list("moves", &self.moves, &after.moves);
        edits.value("forbidden", &self.forbidden, &after.forbidden);
        edits.value("line", &self.line, &after.line);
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
        json.push(b'}');
    }
}

#[derive(Deserialize)]
struct UncheckedView {
    moves: Vec<String>,
    forbidden: Option<Vec<String>>,
    line: Option<Vec<String>>,
}

impl TryFrom<UncheckedView> for View {
    type Error = String;

    fn try_from(view: UncheckedView) -> Result<Self, String> {
        let moves = points(view.moves)?;
        for (number, point) in moves.iter().enumerate() {
            if moves[..number].contains(point) {
                return Err(format!("{point} is played twice"));
            }
        }
        let forbidden = points(view.forbidden.unwrap_or_default())?;
        Ok(Self { moves, forbidden, line: view.line.map(points).transpose()? })
    }
}

fn points(names: Vec<String>) -> Result<Vec<Point>, String> {
    let read =
        |name: &String| name.parse().map_err(|_| format!("{name:?} is not a point from a1 to o15"));
    names.iter().map(read).collect()
}
