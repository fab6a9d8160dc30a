//! `hard` when it sees every card: the best margin, and among equals the best trap.

use super::budget::Stopped;
use super::position::Move;
use super::solver::Solver;

/// Leaves the best move that it found first in `moves`, even if it is stopped. They come with the
/// most promising first.
pub fn improve(solver: &mut Solver<'_, '_>, moves: &mut [Move]) -> Result<(), Stopped> {
    let (value, contenders) = solve(solver, moves)?;
    let start = solver.deal.start;
    let mut most = None;
    for index in 0..contenders {
        if solver.secures(&start, moves[index], value)? {
            let traps = Some(traps(solver, moves[index], value)?);
            if traps > most {
                most = traps;
                moves.swap(0, index);
            }
        }
    }
    Ok(())
}

/// The position's value, and how many moves from the front may reach it. The first one does.
pub fn solve(solver: &mut Solver<'_, '_>, moves: &mut [Move]) -> Result<(i32, usize), Stopped> {
    let (start, unit) = (solver.deal.start, solver.deal.margin_unit);
    // A draw comes first, so that a search cut short has at least dropped some losing moves.
    let mut value = 0;
    let mut refuted = 0;
    while !solver.secures(&start, moves[0], value)? {
        moves.rotate_left(1);
        refuted += 1;
        if refuted == moves.len() {
            (value, refuted) = (value - unit, 0);
        }
    }
    let contenders = moves.len() - refuted;
    if value < 0 {
        return Ok((value, contenders));
    }
    for index in 0..contenders {
        let challenger = moves[index];
        while solver.secures(&start, challenger, value + unit)? {
            value += unit;
            if moves[0] != challenger {
                moves.swap(0, index);
            }
        }
    }
    Ok((value, contenders))
}

/// The replies to `step` that would turn the result the mover's way, and those that would cost the
/// opponent anything at all.
fn traps(solver: &mut Solver<'_, '_>, step: Move, value: i32) -> Result<(u32, u32), Stopped> {
    let deal = solver.deal;
    let next = deal.play(&deal.start, step);
    let better_result = if value < 0 { 0 } else { deal.margin_unit };
    let (mut fatal, mut costly) = (0, 0);
    for reply in next.moves() {
        let answered = deal.play(&next, reply);
        if solver.reaches(&answered, value + deal.margin_unit)? {
            costly += 1;
            fatal += u32::from(solver.reaches(&answered, better_result)?);
        }
    }
    Ok((fatal, costly))
}
