//! The moves that a bot chooses among.

use super::board::Board;
use super::point_set::PointSet;
use super::shapes::Threat;
use super::threats::Situation;
use super::{Point, SIDE};
use crate::seed::SeededRng;

/// A first stone further from the centre than this is best left alone.
const CENTRAL: i32 = 3;

/// For the first stone of each colour, points that are all about as good: those around the centre,
/// or around a central first stone. Empty later on.
pub fn opening_points(board: &Board) -> PointSet {
    let empty = board.empty_points();
    if empty.count() + 1 < usize::from(SIDE * SIDE) {
        return PointSet::EMPTY;
    }
    let is_central_stone =
        |it: &Point| !empty.contains(*it) && it.distance(Point::CENTRE) <= CENTRAL;
    let middle = Point::all().find(is_central_stone).unwrap_or(Point::CENTRE);
    empty.filter(|point| point.distance(middle) <= 1).collect()
}

/// A five, or else the block of one, or else what the threats leave.
pub fn sensible(board: &mut Board, rng: &mut SeededRng) -> Vec<Point> {
    let own = board.mover();
    let kinds = [
        board.points_making(own, Threat::Five),
        board.points_making(own.other(), Threat::Five),
        board.points_making(own, Threat::OpenFour),
        board.candidates(),
    ];
    first_with_legal_moves(board, &kinds, rng)
}

/// The sensible moves. With nothing threatened, the bot `overlooks` a percentage of them.
pub fn noticed(board: &mut Board, overlooks: u8, rng: &mut SeededRng) -> Vec<Point> {
    let mut moves = sensible(board, rng);
    if board.situation() == Situation::Open && board.defences().is_none() {
        moves.truncate(moves.len() - moves.len() * usize::from(overlooks) / 100);
    }
    moves
}

/// Every point near a stone, whatever is threatened.
pub fn nearby(board: &mut Board, rng: &mut SeededRng) -> Vec<Point> {
    first_with_legal_moves(board, &[], rng)
}

/// In random order. Empty only if the whole board has no legal point.
fn first_with_legal_moves(
    board: &mut Board,
    kinds: &[PointSet],
    rng: &mut SeededRng,
) -> Vec<Point> {
    for &points in kinds.iter().chain(&[board.near_points(), board.empty_points()]) {
        let mut moves: Vec<Point> = points.filter(|&point| !board.is_forbidden(point)).collect();
        if !moves.is_empty() {
            rng.shuffle(&mut moves);
            return moves;
        }
    }
    Vec::new()
}
