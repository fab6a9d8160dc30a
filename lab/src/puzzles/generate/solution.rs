//! Whether a position is a puzzle of some kind, and its solution if so.

use game_core::puzzles::{Attempt, Goal, GoalKind};
use game_core::{Effort, Level, Seat};

use super::kinds::Kind;
use super::position::Position;
use crate::puzzles::sides::side_of;

/// Scores in Forest Ambush are multiples of this.
const LEAST_GAIN: i64 = 10;
/// A defence must hold against threats for so many moves more, or it only puts the loss off.
const MOVES_A_DEFENCE_OUTLASTS: i8 = 3;
/// Against a double threat, hundreds of pointless stones hold out equally long.
const MOST_REPLIES_TRIED: usize = 12;

#[derive(Default)]
struct Line {
    actions: Vec<String>,
    decisions: usize,
}

/// The goal and the solution.
pub fn solve(position: &Position, kind: &Kind) -> Option<(Goal, Vec<String>)> {
    // Options beyond the basic rules wait until the third grade.
    let options = position.setup.options();
    let has_extras = options["same"] == true || options["elements"] == "match";
    if !kind.size.contains(&position.size) || (has_extras && kind.grade < 3) {
        return None;
    }
    let (goal, first) = match kind.goal.kind {
        GoalKind::Win => (kind.goal, first_move_to_win(position, kind.goal)?),
        GoalKind::Defend => (kind.goal, only_defence(position, kind.goal)?),
        GoalKind::Gain => first_move_to_gain(position, kind.goal)?,
    };
    let attempt = position.attempt(goal);
    if kind
        .bot
        .is_some_and(|(level, finds)| (choice(&attempt, level).as_ref() == Some(&first)) != finds)
    {
        return None;
    }
    let line = match goal.kind {
        GoalKind::Defend => Line { actions: vec![only_right_move(&attempt, 0)?], decisions: 1 },
        _ => line(&attempt, position.seat, &side_of(position.seat, &position.view))?,
    };
    let has_choice = attempt.legal().len() > 1;
    let fits = has_choice && line.actions[0] == first && kind.decisions.contains(&line.decisions);
    fits.then_some((goal, line.actions))
}

/// There must be no quicker win, and no other first move may win just one move later.
fn first_move_to_win(position: &Position, goal: Goal) -> Option<String> {
    let quick = position.attempt(goal).threats_only();
    if !quick.holds() || (goal.moves.is_some() && position.attempt(goal).holds_with(-1)) {
        return None;
    }
    only_right_move(&quick, 1)
}

/// The threat must take all its moves against some other try, and the defence must last.
fn only_defence(position: &Position, goal: Goal) -> Option<String> {
    let quick = position.attempt(goal).threats_only();
    let action = only_right_move(&quick, 0)?;
    let (next, _) = quick.after(&action).ok()?;
    let is_sound = !next.is_over() && next.holds_with(MOVES_A_DEFENCE_OUTLASTS);
    (is_sound && only_right_move(&quick, -1).is_none()).then_some(action)
}

/// The goal is the most that can be gained. Nothing may be gained sooner or by another first move,
/// and the gain must still stand a move later.
fn first_move_to_gain(position: &Position, least: Goal) -> Option<(Goal, String)> {
    let gaining = |points| position.attempt(Goal { points: Some(points), ..least });
    let can_win = || position.attempt(Goal::win(least.moves)).holds();
    if gaining(LEAST_GAIN).holds_with(-1) || !position.attempt(least).holds() || can_win() {
        return None;
    }
    let action = only_right_move(&gaining(LEAST_GAIN), 0)?;
    let amounts = (least.points?..=1000).step_by(LEAST_GAIN as usize);
    let points = amounts.take_while(|&points| gaining(points).holds()).last()?;
    let lasts = gaining(points).after(&action).ok()?.0.holds_with(1);
    lasts.then_some((Goal { points: Some(points), ..least }, action))
}

fn only_right_move(attempt: &Attempt, extra_moves: i8) -> Option<String> {
    let is_right =
        |it: &String| attempt.after(it).is_ok_and(|(next, _)| next.holds_with(extra_moves));
    let mut right = attempt.legal().into_iter().filter(is_right);
    right.next().filter(|_| right.next().is_none())
}

/// A line in which the solver's `side` has one right move at every turn.
fn line(attempt: &Attempt, solver: Seat, side: &[Seat]) -> Option<Line> {
    let Some(mover) = attempt.table().turn().filter(|_| attempt.moves_left() != Some(0)) else {
        return Some(Line::default());
    };
    let line_after = |action: &String| {
        let mut line = line(&attempt.after(action).ok()?.0, solver, side)?;
        line.actions.insert(0, action.clone());
        Some(line)
    };
    if side.contains(&mover) {
        let mut line = line_after(&only_right_move(attempt, 0)?)?;
        line.decisions += usize::from(mover == solver && attempt.legal().len() > 1);
        return Some(line);
    }
    // Every reply loses, so the best is one that holds out longest, or else asks the most questions.
    let mut replies = attempt.legal();
    if attempt.moves_left().is_none() {
        return replies.iter().filter_map(line_after).max_by_key(|line| line.decisions);
    }
    let natural = choice(attempt, Level::Normal);
    replies.sort_by_key(|reply| Some(reply) != natural.as_ref());
    let holds_out = |it: &&String| attempt.after(it).is_ok_and(|(next, _)| !next.holds_with(-1));
    replies.iter().filter(holds_out).take(MOST_REPLIES_TRIED).find_map(line_after)
}

fn choice(attempt: &Attempt, level: Level) -> Option<String> {
    let sight = attempt.table().sight(attempt.table().turn()?);
    sight.choose(level, &Effort::new(0)).map(|choice| choice.action)
}
