//! Playing a puzzle: a right move gets the solution's reply, and a wrong one its refutation.

use game_core::puzzles::{Attempt, Puzzle};
use game_core::{Effort, GameId, Level, Seat, Setup};
use serde::{Deserialize, Serialize};

use crate::frame::{Frame, Last};
use crate::refusal::{Refusal, Result};

#[derive(Deserialize)]
pub struct Tries {
    #[serde(deserialize_with = "crate::json::game_id")]
    game: GameId,
    puzzle: Puzzle,
    /// The solver's own. All but the last must be right.
    moves: Vec<String>,
}

#[derive(Serialize)]
pub struct Progress {
    status: &'static str,
    /// Where the board comes to rest. After a wrong move, that is before it.
    position: Frame,
    /// The latest move, and what answers it.
    frames: Vec<Frame>,
    /// The right move in `position`.
    hint: Option<String>,
}

pub fn play(Tries { game, puzzle, moves }: Tries) -> Result<Progress> {
    let (setup, seat) = (Setup::new(game, &puzzle.options)?, puzzle.seat);
    let table = setup.resume(seat, &puzzle.view).map_err(|why| Refusal::invalid("puzzle", why))?;
    let mut attempt = Attempt::new(table, seat, puzzle.goal);
    let mut solution = puzzle.solution.iter().peekable();
    let (mut frames, mut last, mut is_wrong) = (Vec::new(), None, false);
    for action in &moves {
        let Some(&right) = solution.peek().filter(|_| !is_wrong) else {
            return Err(Refusal::invalid("moves", "no move follows a wrong one, or the last"));
        };
        let (next, played) = attempt.after(action)?;
        is_wrong = played.action != *right;
        let own = Some(Last::by_player(played));
        frames = vec![Frame::shown(next.table(), seat, own.clone())];
        if is_wrong {
            frames.extend(refutation(game, next, seat)?);
            continue;
        }
        (attempt, last) = (next, own);
        solution.next();
        while let Some(reply) = solution.next_if(|_| attempt.table().turn() != Some(seat)) {
            let (next, played) = attempt.after(reply)?;
            (attempt, last) = (next, Some(Last::by_bot(played)));
            frames.push(Frame::shown(attempt.table(), seat, last.clone()));
        }
    }
    let hint = solution.next().cloned();
    let (status, position) = match hint {
        None => ("solved", Frame::shown(attempt.table(), seat, last)),
        Some(_) if is_wrong => ("wrong", Frame::playable(attempt.table(), seat, last)),
        Some(_) => ("playing", Frame::playable(attempt.table(), seat, last)),
    };
    Ok(Progress { status, position, frames, hint })
}

/// Plays a failed attempt out, until the game is over or the goal's moves are used up.
fn refutation(game: GameId, mut attempt: Attempt, solver: Seat) -> Result<Vec<Frame>> {
    // Dou Dizhu's better bots need weights that the device may not have.
    let level = if game == GameId::DouDizhu { Level::Easy } else { Level::Normal };
    let mut frames = Vec::new();
    while let Some(mover) = attempt.table().turn().filter(|_| !attempt.is_over()) {
        // The bot's choice looks natural, so it is played unless it lets the solver off. No move of
        // the solver's side can do that, as the goal is out of reach.
        let natural = attempt.table().sight(mover).choose(level, &Effort::new(0));
        let actions = natural.map(|choice| choice.action).into_iter().chain(attempt.legal());
        let mut tries = actions.filter_map(|action| attempt.after(&action).ok());
        let refuting = tries.find(|(next, _)| !next.holds());
        let (next, played) =
            refuting.ok_or_else(|| Refusal::invalid("puzzle", "it has a second solution"))?;
        frames.push(Frame::shown(next.table(), solver, Some(Last::by_bot(played))));
        attempt = next;
    }
    Ok(frames)
}
