//! A view as bitboards, for searching. It knows which pieces are face down, but not where each is.
//!
//! Here a rank is a piece's number less one, and a side is a seat.

use super::geometry::{ALL, CAMPS, NEIGHBOURS, NOWHERE, SQUARES, bit, set_bits};
use crate::forest_ambush::action::Action;
use crate::forest_ambush::options::RuleSet;
use crate::forest_ambush::piece::{Colour, Piece};
use crate::forest_ambush::point::Point;
use crate::forest_ambush::position::{Cell, Position, QUIET_LIMIT};
use crate::zobrist;

pub const RANKS: usize = 10;
pub const ELEPHANT: u8 = 1;
pub const RAT: u8 = 8;
pub const BOMB: u8 = 9;
const ARMY: u32 = (1 << RANKS) - 1;

/// Whether an attack by `attacker` on `victim` is allowed.
pub fn may_attack(attacker: u8, victim: u8) -> bool {
    attacker <= victim || attacker == BOMB || (attacker, victim) == (RAT, ELEPHANT)
}

/// Whether such an attack takes both pieces off.
pub fn both_go(attacker: u8, victim: u8) -> bool {
    attacker == victim || attacker == BOMB || victim == BOMB
}

/// A piece's bit in a set of pieces: red's ten ranks, then black's.
pub fn piece(side: usize, rank: u8) -> u8 {
    (side * RANKS) as u8 + rank
}

pub fn side_and_rank(piece: u8) -> (usize, u8) {
    (usize::from(piece) / RANKS, piece % RANKS as u8)
}

/// The ranks that `side` has in a set of pieces.
pub fn ranks_of(pieces: u32, side: usize) -> u32 {
    pieces >> (side * RANKS) & ARMY
}

/// A step or an attack; a flip if both squares are the same; or a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: u8,
    pub to: u8,
}

impl Move {
    pub const PASS: Self = Self { from: NOWHERE, to: NOWHERE };

    pub fn flip(square: u8) -> Self {
        Self { from: square, to: square }
    }

    pub fn is_flip(self) -> bool {
        self.from == self.to && self != Self::PASS
    }

    pub(crate) fn action(self) -> Action {
        let point = |square| Point::all().nth(usize::from(square));
        match (point(self.from), point(self.to)) {
            (Some(from), Some(to)) if from != to => Action::Move { from, to },
            (Some(point), _) => Action::Flip(point),
            _ => Action::Pass,
        }
    }
}

impl std::fmt::Display for Move {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.action().fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// The squares of each side's face-up pieces.
    pub up: [u32; 2],
    /// The squares of the face-down pieces.
    pub down: u32,
    /// The set of pieces that are face down.
    pub hidden: u32,
    /// The set of pieces that are left, face up or down.
    pub alive: u32,
    /// The rank on each square of `up`.
    pub rank_on: [u8; 32],
    /// By piece.
    pub square_of: [u8; 2 * RANKS],
    pub mover: usize,
    pub quiet: u8,
    pub dusk_rules: bool,
    /// A Zobrist hash of everything but `quiet` and the rules.
    pub hash: u64,
}

const MOVER_KEY: u64 = 0x5851_f42d_4c95_7f2d;
/// By piece and square. Square 25 stands for "face down", and piece 20 for "some face-down piece".
static KEYS: [[u64; 32]; 2 * RANKS + 1] = zobrist::keys();
const FACE_DOWN: u8 = SQUARES as u8;
const UNKNOWN: u8 = 2 * RANKS as u8;

fn key(piece: u8, square: u8) -> u64 {
    KEYS[usize::from(piece)][usize::from(square & 31)]
}

impl Board {
    pub(crate) fn new(rules: RuleSet, position: &Position, mover: Colour) -> Self {
        let id = |it: Piece| piece(it.colour.seat(), it.rank.number() - 1);
        let gone = position.captured.iter().fold(0, |set, &it| set | 1 << id(it));
        let alive = (ARMY << RANKS | ARMY) & !gone;
        let mut board = Self {
            up: [0; 2],
            down: 0,
            hidden: alive,
            alive,
            rank_on: [0; 32],
            square_of: [NOWHERE; 2 * RANKS],
            mover: mover.seat(),
            quiet: position.quiet,
            dusk_rules: rules == RuleSet::Dusk,
            hash: if mover.seat() == 0 { 0 } else { MOVER_KEY },
        };
        for point in Point::all() {
            let square = point.index() as u8;
            match position[point] {
                Cell::Empty => {}
                Cell::FaceDown => {
                    board.down |= bit(square);
                    board.hash ^= key(UNKNOWN, square);
                }
                Cell::FaceUp(it) => {
                    board.hidden ^= 1 << id(it);
                    board.put(id(it), square);
                }
            }
        }
        board.hash = set_bits(board.hidden).fold(board.hash, |hash, it| hash ^ key(it, FACE_DOWN));
        board
    }

    pub fn empty_squares(&self) -> u32 {
        ALL & !(self.up[0] | self.up[1] | self.down)
    }

    /// The squares on which a piece cannot be attacked.
    pub fn shelter(&self) -> u32 {
        if self.dusk_rules && self.down == 0 { 0 } else { CAMPS }
    }

    pub fn rank(&self, square: u8) -> u8 {
        self.rank_on[usize::from(square & 31)]
    }

    pub fn is_attack(&self, step: Move) -> bool {
        self.up[1 - self.mover] & bit(step.to) != 0
    }

    /// 1 if the mover has won, −1 if lost, and 0 for a draw; `None` while the game goes on.
    pub fn result(&self) -> Option<i32> {
        let has_pieces = |side| i32::from(ranks_of(self.alive, side) != 0);
        let (own, other) = (has_pieces(self.mover), has_pieces(1 - self.mover));
        (own + other < 2 || self.quiet >= QUIET_LIMIT).then_some(own - other)
    }

    pub fn for_each_attack(&self, mut visit: impl FnMut(Move)) {
        let exposed = self.up[1 - self.mover] & !self.shelter();
        for from in set_bits(self.up[self.mover]) {
            for to in set_bits(NEIGHBOURS[usize::from(from)] & exposed) {
                if may_attack(self.rank(from), self.rank(to)) {
                    visit(Move { from, to });
                }
            }
        }
    }

    pub fn for_each_step(&self, mut visit: impl FnMut(Move)) {
        let empty = self.empty_squares();
        for from in set_bits(self.up[self.mover]) {
            for to in set_bits(NEIGHBOURS[usize::from(from)] & empty) {
                visit(Move { from, to });
            }
        }
    }

    /// Every legal move of a game that is not over, attacks first.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(48);
        self.for_each_attack(|attack| moves.push(attack));
        self.for_each_step(|step| moves.push(step));
        moves.extend(set_bits(self.down).map(Move::flip));
        if moves.is_empty() {
            moves.push(Move::PASS);
        }
        moves
    }

    /// The board after a step, an attack or a pass.
    pub fn after(&self, step: Move) -> Self {
        let mut next = self.next_turn(self.quiet + 1);
        if step == Move::PASS {
            return next;
        }
        let own = piece(self.mover, self.rank(step.from));
        next.lift(own, step.from);
        if self.is_attack(step) {
            let victim = piece(next.mover, self.rank(step.to));
            next.lift(victim, step.to);
            next.alive ^= 1 << victim;
            next.quiet = 0;
            if both_go(self.rank(step.from), self.rank(step.to)) {
                next.alive ^= 1 << own;
                return next;
            }
        }
        next.put(own, step.to);
        next
    }

    /// The board after a flip of `square` that turns up `piece`.
    pub fn after_flip(&self, square: u8, piece: u8) -> Self {
        let mut next = self.next_turn(0);
        next.down ^= bit(square);
        next.hidden ^= 1 << piece;
        next.hash ^= key(UNKNOWN, square) ^ key(piece, FACE_DOWN);
        next.put(piece, square);
        next
    }

    /// The boards that a flip may lead to, all equally likely.
    pub fn after_each_flip(&self, square: u8) -> impl Iterator<Item = Self> {
        set_bits(self.hidden).map(move |piece| self.after_flip(square, piece))
    }

    /// The same pieces with the other side to move.
    pub fn next_turn(&self, quiet: u8) -> Self {
        Self { mover: 1 - self.mover, quiet, hash: self.hash ^ MOVER_KEY, ..*self }
    }

    /// A hash for the moment between choosing to flip `square` and seeing the piece.
    pub fn hash_of_flip(&self, square: u8) -> u64 {
        self.hash ^ key(UNKNOWN, square).rotate_left(17)
    }

    fn put(&mut self, piece: u8, square: u8) {
        let (side, rank) = side_and_rank(piece);
        self.up[side] |= bit(square);
        self.rank_on[usize::from(square & 31)] = rank;
        self.square_of[usize::from(piece)] = square;
        self.hash ^= key(piece, square);
    }

    fn lift(&mut self, piece: u8, square: u8) {
        self.up[side_and_rank(piece).0] ^= bit(square);
        self.rank_on[usize::from(square & 31)] = 0;
        self.square_of[usize::from(piece)] = NOWHERE;
        self.hash ^= key(piece, square);
    }
}
