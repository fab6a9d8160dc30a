//! Games of the search against itself, turned into positions with values to learn.

use game_core::Effort;
use game_core::forest_ambush_bots::board::{Board, RANKS};
use game_core::forest_ambush_bots::endings::Endings;
use game_core::forest_ambush_bots::evaluation::{MAX_ESTIMATE, Weights};
use game_core::forest_ambush_bots::search::Search;

struct Settings {
    /// How much of a position's target comes from what happened later, the rest being its own
    /// search's value. Flips make results noisy, so this needs far fewer games than results alone.
    hindsight: f32,
    /// One move in this many is random, to reach positions that good play avoids.
    moves_per_random_move: u32,
    /// Whether what a random move led to counts for the position before it.
    counts_random_moves: bool,
}

const DUSK: Settings =
    Settings { hindsight: 0.88, moves_per_random_move: 25, counts_random_moves: false };
/// Sound play draws nearly every classic game, and would teach that nothing matters. Counting
/// random moves teaches which positions a fallible opponent loses.
const CLASSIC: Settings =
    Settings { hindsight: 0.95, moves_per_random_move: 8, counts_random_moves: true };

pub struct Example {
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

pub fn play(start: Board, weights: &Weights, nodes: u64, rng: &mut fastrand::Rng) -> Vec<Example> {
    let endings = Endings::solved(start.dusk_rules);
    let settings = if start.dusk_rules { DUSK } else { CLASSIC };
    let (mut board, mut turns) = (start, Vec::new());
    let result = loop {
        if let Some(value) =
            board.result().map(|it| it * MAX_ESTIMATE).or_else(|| endings.value(&board))
        {
            break expectation(value);
        }
        let mut moves = board.moves();
        rng.shuffle(&mut moves);
        let random_move = Some(moves[0]).filter(|_| rng.u32(..settings.moves_per_random_move) == 0);
        let mut effort = Effort::new(0);
        effort.nodes = nodes;
        let found = Search::new(&board, weights, Some(endings), effort).deepen(&board, moves);
        turns.push(Turn {
            board,
            value: expectation(found.value),
            is_tactical: board.is_attack(found.best),
            hindsight: if random_move.is_none() || settings.counts_random_moves {
                settings.hindsight
            } else {
                0.0
            },
        });
        let step = random_move.unwrap_or(found.best);
        board = if step.is_flip() {
            let hidden: Vec<u8> =
                (0..2 * RANKS as u8).filter(|it| board.hidden & 1 << it != 0).collect();
            board.after_flip(step.to, hidden[rng.usize(..hidden.len())])
        } else {
            board.after(step)
        };
    };
    temporal_difference_targets(turns, result)
}

fn expectation(value: i32) -> f32 {
    (value as f32 / MAX_ESTIMATE as f32).clamp(-1.0, 1.0)
}

/// Temporal-difference targets, from the last turn to the first.
fn temporal_difference_targets(turns: Vec<Turn>, result: f32) -> Vec<Example> {
    let mut target = result;
    let mut examples = Vec::new();
    for turn in turns.into_iter().rev() {
        target = turn.hindsight * -target + (1.0 - turn.hindsight) * turn.value;
        if !turn.is_tactical {
            examples.push(Example { board: turn.board, target });
        }
    }
    examples
}
