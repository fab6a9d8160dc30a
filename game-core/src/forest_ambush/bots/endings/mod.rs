//! Every ending of up to four face-up pieces, solved exactly under the 40-turn rule.
//!
//! Only who may take whom matters, so the thousands of sets of pieces fall into a few dozen
//! classes, each with one table. The tables are worked out in memory when they are first wanted.

mod classes;
mod solve;
mod table;
mod traps;

use std::collections::HashMap;
use std::sync::OnceLock;

use self::classes::Lineup;
use self::table::{Distance, Table};
use super::board::{Board, RANKS, ranks_of, side_and_rank};
use super::evaluation::{MAX_ESTIMATE, PROVEN, WIN};
use crate::forest_ambush::position::QUIET_LIMIT;

const MOST_PIECES: usize = 4;
/// The most that a drawn ending is worth, as a share of a win.
const WORTH_OF_CHANCES: f32 = 0.6;

/// For the classic rules, and for dusk.
static SOLVED: [OnceLock<Endings>; 2] = [OnceLock::new(), OnceLock::new()];

pub struct Endings {
    tables: Vec<Table>,
    /// For each set of pieces, its table and which piece plays which part in it.
    parts: HashMap<u32, (usize, Lineup)>,
}

impl Endings {
    /// Solves them, unless that is done. It takes a few seconds.
    pub fn solved(dusk_rules: bool) -> &'static Self {
        SOLVED[usize::from(dusk_rules)].get_or_init(|| Self::solve(dusk_rules))
    }

    pub fn if_ready(dusk_rules: bool) -> Option<&'static Self> {
        SOLVED[usize::from(dusk_rules)].get()
    }

    fn solve(dusk_rules: bool) -> Self {
        let mut endings = Self { tables: Vec::new(), parts: HashMap::new() };
        let mut table_of_class = HashMap::new();
        // Smaller endings come first, since attacks lead into them.
        for pieces in classes::all_sets() {
            let (class, lineup) = classes::classify(pieces);
            let table = *table_of_class.entry(class).or_insert_with(|| {
                let table = solve::solve(&endings, lineup, dusk_rules);
                endings.tables.push(table);
                endings.tables.len() - 1
            });
            endings.parts.insert(pieces, (table, lineup));
        }
        endings
    }

    /// The exact result for the mover, 1, 0 or −1, if `board` is one of these endings.
    pub fn result(&self, board: &Board) -> Option<i32> {
        self.value(board).map(|value| value / PROVEN)
    }

    /// The value of a game that is not over, if it is one of these endings.
    ///
    /// Wins with fewer pieces or fewer turns to go are worth more, so that playing by value makes
    /// progress. A draw is worth a little to the side that wins if the other slips.
    pub fn value(&self, board: &Board) -> Option<i32> {
        let pieces = board.alive.count_ones() as i32;
        if board.down != 0 || pieces > MOST_PIECES as i32 {
            return None;
        }
        let (distance, edge) = self.look_up(board.alive, &board.square_of, board.mover);
        let attack_comes_at = i32::from(board.quiet) + i32::from(distance.abs());
        if distance != 0 && attack_comes_at <= QUIET_LIMIT.into() {
            return Some(i32::from(distance.signum()) * (WIN - 100 * pieces - attack_comes_at));
        }
        let turns_left = f32::from(QUIET_LIMIT - board.quiet) / f32::from(QUIET_LIMIT);
        Some((edge * turns_left * WORTH_OF_CHANCES * MAX_ESTIMATE as f32) as i32)
    }

    /// The sign of the result for `mover` just after an attack.
    fn result_after_attack(&self, pieces: u32, square_of: &[u8; 2 * RANKS], mover: usize) -> i8 {
        match [mover, 1 - mover].map(|side| ranks_of(pieces, side) != 0) {
            [true, true] => self.look_up(pieces, square_of, mover).0.signum(),
            [own, other] => i8::from(own) - i8::from(other),
        }
    }

    /// The position's distance, and the mover's edge in its class.
    fn look_up(&self, pieces: u32, square_of: &[u8; 2 * RANKS], mover: usize) -> (Distance, f32) {
        let (table, lineup) = &self.parts[&pieces];
        let squares = lineup.pieces.map(|piece| square_of[usize::from(piece)]);
        let turn = usize::from(mover != side_and_rank(lineup.pieces[0]).0);
        let table = &self.tables[*table];
        (
            table.distances[table.index(squares, turn)],
            if turn == 0 { table.edge } else { -table.edge },
        )
    }
}
