//! What a player of the driver's knows of their match: its last whole state, with the patches since
//! then applied. It is typed, since the driver shares the cores with the server that it measures.

use serde::Deserialize;

use super::games::Point;
use crate::Result;
use crate::client::MatchStatus;

#[derive(Debug, Default, Deserialize)]
pub struct Board {
    pub id: String,
    pub status: MatchStatus,
    pub seq: usize,
    pub rematch: Option<String>,
    version: u32,
    turn: Option<usize>,
    you: Option<usize>,
    seats: Vec<Seat>,
    view: Option<View>,
    legal: Vec<Point>,
    /// The last list of legal points that was not empty, once the turn has passed.
    #[serde(skip)]
    earlier_legal: Vec<Point>,
}

#[derive(Debug, Deserialize)]
struct Seat {
    connected: bool,
}

#[derive(Debug, Deserialize)]
struct View {
    moves: Vec<Point>,
}

#[derive(Deserialize)]
struct StateFrame {
    r#match: Board,
}

#[derive(Deserialize)]
struct PatchFrame<'a> {
    version: u32,
    seq: usize,
    turn: usize,
    /// In freestyle Gomoku, a move makes exactly one edit.
    #[serde(borrow)]
    view: [(&'a str, &'a str, Point); 1],
    legal: Option<Vec<Point>>,
    legal_but: Option<Vec<Point>>,
}

impl Board {
    pub fn from_state(frame: &[u8]) -> Result<Self> {
        Ok(serde_json::from_slice::<StateFrame>(frame)?.r#match)
    }

    pub fn are_all_here(&self) -> bool {
        self.seats.iter().all(|seat| seat.connected)
    }

    pub fn apply_patch(&mut self, frame: &[u8]) -> Result<()> {
        let patch: PatchFrame<'_> = serde_json::from_slice(frame)?;
        match (&mut self.view, patch.view) {
            (Some(view), [("append", "moves", stone)]) if patch.version == self.version + 1 => {
                view.moves.push(stone);
            }
            _ => return Err(format!("{} does not fit", String::from_utf8_lossy(frame)).into()),
        }
        (self.version, self.seq, self.turn) = (patch.version, patch.seq, Some(patch.turn));
        if !self.legal.is_empty() {
            self.earlier_legal = std::mem::take(&mut self.legal);
        }
        if let Some(whole) = patch.legal {
            self.legal = whole;
        } else if let Some(gone) = patch.legal_but {
            self.legal = std::mem::take(&mut self.earlier_legal);
            self.legal.retain(|point| !gone.contains(point));
        }
        Ok(())
    }

    /// Whether this has the stones and the legal points that come before the move on `point`.
    pub fn leads_to(&self, point: Point, whole: &Self) -> bool {
        let Some((&last, earlier)) = whole.stones().split_last() else {
            return false;
        };
        let was_to_move = self.turn == self.you;
        let open_points = if was_to_move { Point::COUNT - earlier.len() } else { 0 };
        last == point
            && self.stones() == earlier
            && self.legal.len() == open_points
            && self.legal.contains(&last) == was_to_move
            && !self.legal.iter().any(|open| earlier.contains(open))
    }

    fn stones(&self) -> &[Point] {
        self.view.as_ref().map_or(&[], |view| &view.moves)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// As seat 0 sees it, after the first so many points have been taken in order.
    fn state_after(stones: u8) -> Board {
        let names = |points: std::ops::Range<u8>| points.map(|it| Point(it).to_string());
        let legal = if stones.is_multiple_of(2) { stones..225 } else { 0..0 };
        let frame = json!({"match": {
            "id": "", "status": "playing", "seq": stones, "version": stones, "turn": stones % 2,
            "you": 0, "seats": [], "view": {"moves": Vec::from_iter(names(0..stones))},
            "legal": Vec::from_iter(names(legal)),
        }});
        Board::from_state(frame.to_string().as_bytes()).unwrap()
    }

    #[test]
    fn only_the_right_patches_lead_to_the_whole_state() {
        let first = br#"{"version":1,"seq":1,"turn":1,"view":[["append","moves","a1"]]}"#;
        for (stone, gone, is_right) in
            [("b1", ["a1", "b1"], true), ("b1", ["a1", "h8"], false), ("h8", ["a1", "b1"], false)]
        {
            let mut board = state_after(0);
            board.apply_patch(first).unwrap();
            assert!(board.apply_patch(first).is_err());
            let view = json!([["append", "moves", stone]]);
            let second =
                json!({"version": 2, "seq": 2, "turn": 0, "view": view, "legal_but": gone});
            board.apply_patch(second.to_string().as_bytes()).unwrap();
            assert_eq!(board.leads_to(Point(2), &state_after(3)), is_right);
        }
    }
}
