//! The view, and its JSON form.

use std::collections::BTreeMap;

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use super::piece::{Colour, Piece};
use super::point::Point;
use super::position::{Cell, Position, QUIET_LIMIT};
use crate::patches::Edits;

const HIDDEN: &str = "hidden";

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "UncheckedView")]
pub struct View {
    pub position: Position,
    /// For clients only: the rules work it out from the position.
    pub dusk: bool,
    /// In a revealed view, the points whose pieces are shown although they are face down.
    pub face_down: Vec<Point>,
}

impl View {
    pub fn edit_into(&self, after: &Self, edits: &mut Edits) {
        let (old, new) = (&self.position, &after.position);
        for point in Point::all() {
            let [old, new] = [old[point], new[point]].map(|it| (it != Cell::Empty).then_some(it));
            edits.optional(format_args!("board/{point}"), old, new);
        }
        edits.list("captured", &old.captured, &new.captured);
        edits.value("quiet", &old.quiet, &new.quiet);
        edits.value("scores", &old.scores(), &new.scores());
        edits.optional("dusk", self.dusk.then_some(true), after.dusk.then_some(true));
        let [old, new] =
            [&self.face_down, &after.face_down].map(|it| (!it.is_empty()).then_some(it));
        edits.optional("face_down", old, new);
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut view = serializer.serialize_struct("View", 6)?;
        view.serialize_field("board", &Board(&self.position))?;
        view.serialize_field("captured", &self.position.captured)?;
        view.serialize_field("quiet", &self.position.quiet)?;
        view.serialize_field("scores", &self.position.scores())?;
        if self.dusk {
            view.serialize_field("dusk", &true)?;
        }
        if !self.face_down.is_empty() {
            view.serialize_field("face_down", &self.face_down)?;
        }
        view.end()
    }
}

struct Board<'a>(&'a Position);

impl Serialize for Board<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cells = Point::all().map(|point| (point, self.0[point]));
        serializer.collect_map(cells.filter(|(_, cell)| *cell != Cell::Empty))
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Empty => serializer.serialize_none(),
            Self::FaceDown => serializer.serialize_str(HIDDEN),
            Self::FaceUp(piece) => piece.serialize(serializer),
        }
    }
}

#[derive(Deserialize)]
struct UncheckedView {
    board: BTreeMap<String, String>,
    captured: Vec<String>,
    quiet: u8,
    #[serde(default)]
    dusk: bool,
    #[serde(default)]
    face_down: Vec<String>,
}

impl TryFrom<UncheckedView> for View {
    type Error = String;

    fn try_from(view: UncheckedView) -> Result<Self, String> {
        let mut position = Position::empty();
        position.quiet = view.quiet;
        for (name, content) in &view.board {
            position[point(name)?] = match content.as_str() {
                HIDDEN => Cell::FaceDown,
                name => Cell::FaceUp(piece(name)?),
            };
        }
        for name in &view.captured {
            position.captured.push(piece(name)?);
        }
        check_possible(&position)?;
        let face_down = view.face_down.iter().map(|name| point(name));
        Ok(Self { position, dusk: view.dusk, face_down: face_down.collect::<Result<_, _>>()? })
    }
}

fn point(name: &str) -> Result<Point, String> {
    Point::parse(name).ok_or_else(|| format!("{name:?} is not a point from a1 to e5"))
}

fn piece(name: &str) -> Result<Piece, String> {
    Piece::parse(name).ok_or_else(|| format!("{name:?} is not a piece such as red:3"))
}

fn check_possible(position: &Position) -> Result<(), String> {
    if position.quiet > QUIET_LIMIT {
        return Err(format!("quiet is at most {QUIET_LIMIT}"));
    }
    if let Some(camp) = position.face_down().find(|point| point.is_camp()) {
        return Err(format!("the camp {camp} cannot hold a face-down piece"));
    }
    let mut seen = position.captured.clone();
    for colour in Colour::BOTH {
        seen.extend(position.face_up(colour).map(|(_, piece)| piece));
    }
    let mut unseen = 0;
    for piece in Piece::all() {
        match seen.iter().filter(|&&other| other == piece).count() {
            0 => unseen += 1,
            1 => {}
            _ => return Err(format!("{piece} appears more than once")),
        }
    }
    let face_down = position.face_down().count();
    if face_down != unseen {
        return Err(format!(
            "{face_down} pieces are face down, but {unseen} are neither shown nor captured"
        ));
    }
    Ok(())
}
