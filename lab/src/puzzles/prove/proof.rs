//! What it takes for a puzzle to be right.

use std::collections::HashMap;

use game_core::puzzles::{GoalKind, Puzzle};
use game_core::{GameId, Setup, Table, Viewer};
use serde_json::Value;

use super::five_in_a_row::FiveInARow;
use super::minimax::Minimax;
use crate::Result;
use crate::puzzles::sides::side_of;

/// At every turn of the solver's side, the solution's move must reach the goal against any play, and
/// no other legal move may. Gives the nodes that it took.
pub fn prove(game: GameId, puzzle: &Puzzle) -> Result<u64> {
    let &Puzzle { goal, seat, .. } = puzzle;
    let mut table = Setup::new(game, &puzzle.options)?.resume(seat, &puzzle.view)?;
    let (side, is_defence) = (side_of(seat, &puzzle.view), goal.kind == GoalKind::Defend);
    let attackers = if is_defence { vec![1 - seat] } else { side.clone() };
    let lead = goal.points.map(|points| table.scores()[seat] - table.scores()[1 - seat] + points);
    let known_endings = (game == GameId::DouDizhu).then(HashMap::new);
    let mut search = Minimax { attackers, lead, known_endings, nodes: 0 };
    let mut moves = goal.moves;
    for (number, action) in (1..).zip(&puzzle.solution) {
        let mover = table.turn().ok_or("the solution goes on after the game")?;
        moves = search.moves_after(mover, moves).ok_or("the solution is longer than its goal")?;
        if side.contains(&mover) {
            let mut right = Vec::new();
            for tried in table.sight(mover).legal() {
                let mut next = table.fork();
                next.play(&tried)?;
                if attack_succeeds(game, &mut search, &next, moves)? != is_defence {
                    right.push(tried);
                }
            }
            if right != [action.as_str()] {
                return Err(format!("step {number} is {action}, but {right:?} are right").into());
            }
        }
        table.play(action)?;
    }
    let is_complete = match goal.kind {
        GoalKind::Win => table.outcome().is_some_and(|outcome| outcome.winners.contains(&seat)),
        GoalKind::Defend => puzzle.solution.len() == 1,
        GoalKind::Gain => moves == Some(0) && !puzzle.solution.is_empty(),
    };
    if is_complete { Ok(search.nodes) } else { Err("the solution does not end at its goal".into()) }
}

fn attack_succeeds(
    game: GameId,
    search: &mut Minimax,
    table: &Table,
    moves: Option<u8>,
) -> Result<bool> {
    if game != GameId::Gomoku || table.turn().is_none() {
        return Ok(search.succeeds(table, moves));
    }
    let mut view: Value = table.view(Viewer::Spectator).get().parse()?;
    let stones: Vec<String> = serde_json::from_value(view["moves"].take())?;
    let mut board = FiveInARow::new(&stones, search.attackers[0])?;
    let wins = board.attacker_wins(moves.ok_or("a goal in Gomoku has a number of moves")?);
    search.nodes += board.nodes;
    Ok(wins)
}
