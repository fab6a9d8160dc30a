//! Games of the search against itself, turned into positions with values to learn.

use game_core::Effort;
use game_core::forest_ambush_bots::board::{Board, RANKS};
use game_core::forest_ambush_bots::endings::Endings;
use game_core::forest_ambush_bots::evaluation::{SURE, Weights};
use game_core::forest_ambush_bots::search::Search;

struct Method {
    /// How much of a position's target comes from what happened later, the rest being its own
    /// search's value. Flips make results noisy, so this needs far fewer games than results alone.
    hindsight: f32,
    /// One move in this many is random, to reach positions that good play avoids.
    moves_per_slip: u32,
    /// Whether what a slip led to counts for the position before it.
    counts_slips: bool,
}

const DUSK: Method = Method { hindsight: 0.88, moves_per_slip: 25, counts_slips: false };
/// Sound play draws nearly every classic game, and would teach that nothing matters. Counting
/// slips teaches which positions a fallible opponent loses.
const CLASSIC: Method = Method { hindsight: 0.95, moves_per_slip: 8, counts_slips: true };

pub struct Lesson {
    pub board: Board,
    /// The mover's expectation, from −1 to 1.
    pub target: f32,
}

struct Turn {
    board: Board,
    value: f32,
    /// The search chose an attack, so the position is not one that the evaluation is asked about.
    is_tactical: bool,
    hindsight: f32,
}

pub fn play(start: Board, weights: &Weights, nodes: u64, rng: &mut fastrand::Rng) -> Vec<Lesson> {
    let endings = Endings::solved(start.dusk_rules);
    let method = if start.dusk_rules { DUSK } else { CLASSIC };
    let (mut board, mut turns) = (start, Vec::new());
    let result = loop {
        if let Some(value) = board.result().map(|it| it * SURE).or_else(|| endings.value(&board)) {
            break expectation(value);
        }
        let mut moves = board.moves();
        rng.shuffle(&mut moves);
        let slip = Some(moves[0]).filter(|_| rng.u32(..method.moves_per_slip) == 0);
        let mut effort = Effort::new(0);
        effort.nodes = nodes;
        let verdict = Search::new(&board, weights, Some(endings), effort).deepen(&board, moves);
        turns.push(Turn {
            board,
            value: expectation(verdict.value),
            is_tactical: board.is_attack(verdict.best),
            hindsight: if slip.is_none() || method.counts_slips { method.hindsight } else { 0.0 },
        });
        let step = slip.unwrap_or(verdict.best);
        board = if step.is_flip() {
            let hidden: Vec<u8> =
                (0..2 * RANKS as u8).filter(|it| board.hidden & 1 << it != 0).collect();
            board.after_flip(step.to, hidden[rng.usize(..hidden.len())])
        } else {
            board.after(step)
        };
    };
    look_back(turns, result)
}

fn expectation(value: i32) -> f32 {
    (value as f32 / SURE as f32).clamp(-1.0, 1.0)
}

/// Temporal-difference targets, from the last turn to the first.
fn look_back(turns: Vec<Turn>, result: f32) -> Vec<Lesson> {
    let mut target = result;
    let mut lessons = Vec::new();
    for turn in turns.into_iter().rev() {
        target = turn.hindsight * -target + (1.0 - turn.hindsight) * turn.value;
        if !turn.is_tactical {
            lessons.push(Lesson { board: turn.board, target });
        }
    }
    lessons
}
