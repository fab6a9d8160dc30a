//! What everyone can see of a game, and how it changes.

use std::ops::{Index, IndexMut};

use serde::Serialize;

use super::piece::{AttackResult, Colour, Piece, Rank};
use super::point::{POINTS, Point};
use crate::Seat;

/// This many turns in a row without a flip or an attack draw the game.
pub const QUIET_LIMIT: u8 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    FaceDown,
    FaceUp(Piece),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    cells: [Cell; POINTS],
    /// In the order that they went.
    pub captured: Vec<Piece>,
    /// Turns since the last flip or attack.
    pub quiet: u8,
}

/// A piece that an attack took off the board.
#[derive(Debug, Serialize)]
pub struct Removed {
    point: Point,
    piece: Piece,
    points: i64,
}

impl Position {
    pub fn empty() -> Self {
        Self { cells: [Cell::Empty; POINTS], captured: Vec::new(), quiet: 0 }
    }

    pub fn face_down(&self) -> impl Iterator<Item = Point> {
        Point::all().filter(|&point| self[point] == Cell::FaceDown)
    }

    pub fn face_up(&self, colour: Colour) -> impl Iterator<Item = (Point, Piece)> {
        Point::all().filter_map(move |point| match self[point] {
            Cell::FaceUp(piece) if piece.colour == colour => Some((point, piece)),
            _ => None,
        })
    }

    /// The ranks that `colour` has lost.
    pub fn lost(&self, colour: Colour) -> impl Iterator<Item = Rank> {
        let own = self.captured.iter().filter(move |gone| gone.colour == colour);
        own.map(|gone| gone.rank)
    }

    pub fn scores(&self) -> [i64; 2] {
        Colour::BOTH.map(|colour| self.lost(colour.other()).map(Rank::points).sum())
    }

    /// The winning seats, none for a draw, if the rules have ended the game.
    pub fn winners(&self) -> Option<Vec<Seat>> {
        match Colour::BOTH.map(|colour| self.lost(colour).count() == Rank::COUNT) {
            [true, true] => Some(Vec::new()),
            [true, false] => Some(vec![Colour::Black.seat()]),
            [false, true] => Some(vec![Colour::Red.seat()]),
            [false, false] => (self.quiet >= QUIET_LIMIT).then(Vec::new),
        }
    }

    pub fn flip(&mut self, point: Point, piece: Piece) {
        self[point] = Cell::FaceUp(piece);
        self.quiet = 0;
    }

    pub fn pass(&mut self) {
        self.quiet += 1;
    }

    /// Makes a legal step or attack, and lists the pieces that go, the victim first.
    pub fn move_piece(&mut self, from: Point, to: Point) -> Vec<Removed> {
        let mut removed = Vec::new();
        self.quiet += 1;
        if let (Cell::FaceUp(attacker), Cell::FaceUp(victim)) = (self[from], self[to]) {
            self.quiet = 0;
            removed.push(self.remove(to, victim));
            if attacker.rank.attack(victim.rank) == Some(AttackResult::BothGo) {
                removed.push(self.remove(from, attacker));
            }
        }
        self[to] = std::mem::replace(&mut self[from], Cell::Empty);
        removed
    }

    fn remove(&mut self, point: Point, piece: Piece) -> Removed {
        self[point] = Cell::Empty;
        self.captured.push(piece);
        Removed { point, piece, points: piece.rank.points() }
    }
}

impl Index<Point> for Position {
    type Output = Cell;

    fn index(&self, point: Point) -> &Cell {
        &self.cells[point.index()]
    }
}

impl IndexMut<Point> for Position {
    fn index_mut(&mut self, point: Point) -> &mut Cell {
        &mut self.cells[point.index()]
    }
}
