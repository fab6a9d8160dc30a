mod bots;
mod easy;
mod perft;
mod rules;
mod views;

use super::ForestAmbush;
use super::action::Action;
use super::piece::Piece;
use super::point::Point;
use crate::Viewer;
use crate::seed::SeededRng;
use crate::suite::Fixtures;

impl Fixtures for ForestAmbush {
    fn redraw_secrets(&self, _viewer: Viewer, rng: &mut SeededRng) -> Self {
        let points: Vec<Point> = self.position.face_down().collect();
        let mut pieces: Vec<Piece> = points.iter().map(|&point| self.piece_under(point)).collect();
        rng.shuffle(&mut pieces);
        let mut redrawn = self.clone();
        for (point, piece) in points.into_iter().zip(pieces) {
            redrawn.under[point.index()] = Some(piece);
        }
        redrawn
    }

    fn actions_to_try() -> Vec<Action> {
        let moves =
            Point::all().flat_map(|from| Point::all().map(move |to| Action::Move { from, to }));
        moves.chain(Point::all().map(Action::Flip)).chain([Action::Pass]).collect()
    }
}
