//! Swap2's opening. Whoever places stones wants them even, since the other then takes a colour.

use super::appraisal::{SLIGHTEST_LEAD, movers_lead};
use super::evaluator::Evaluator;
use super::scales::expected_score;
use super::{Board, Point, Stone, analyse, book};
use crate::Effort;
use crate::game::chance;
use crate::gomoku::action::Action;
use crate::gomoku::progress::{Progress, Step};
use crate::seed::SeededRng;

/// How often a bot that finds the offer unclear adds stones, in percent.
const ADDS_WHEN_UNCLEAR: u8 = 50;
/// A stone that need not even things out goes no further than this from the one before it.
const NEARBY: i32 = 2;
/// So many points are tried for the stone that evens things out. Half are dropped in each round.
const POINTS_TRIED: usize = 32;
/// Few of the points further than this from every stone differ in what they are worth.
const WITHIN_REACH: i32 = 4;
/// More than this make an opening no more even, but only slower to find.
const MOST_NODES: u64 = 2_000_000;

/// A game in which nobody has a colour yet.
pub(super) struct OpeningPosition<'a> {
    pub board: Board,
    pub moves: &'a [Point],
    pub progress: Progress,
}

impl OpeningPosition<'_> {
    /// An action, and the nodes that it took.
    pub fn choose(&self, evaluator: &impl Evaluator, effort: &Effort<'_>) -> Option<(Action, u64)> {
        let mut rng = SeededRng::from_number(effort.seed);
        if self.progress.step() == Some(Step::Choose) {
            let found = analyse(self.board.clone(), evaluator, effort)?;
            return Some((self.choice_at(found.value, &mut rng), found.nodes));
        }
        let (point, nodes) = match rng.pick(&book::next_stones(self.board.rule(), self.moves)) {
            Some(&point) => (point, 0),
            None if is_last_stone(self.progress) => {
                balancing_stone(&self.board, evaluator, effort)?
            }
            None => {
                let last = self.moves.last().copied().unwrap_or(Point::CENTRE);
                let nearby = self.board.empty_points().filter(|it| it.distance(last) <= NEARBY);
                (*rng.pick(&nearby.collect::<Vec<Point>>())?, 0)
            }
        };
        Some((Action::Place(point), nodes))
    }

    fn choice_at(&self, whites_lead: i32, rng: &mut SeededRng) -> Action {
        let may_add = self.progress.choices().contains(&Action::Add);
        if may_add && whites_lead.abs() < SLIGHTEST_LEAD && rng.happens(ADDS_WHEN_UNCLEAR) {
            return Action::Add;
        }
        Action::Take(if whites_lead >= 0 { Stone::White } else { Stone::Black })
    }
}

/// Whether the other seat chooses once the next stone is placed.
fn is_last_stone(mut progress: Progress) -> bool {
    progress.stones += 1;
    progress.step() == Some(Step::Choose)
}

/// The mover's stone that leaves the position most nearly even, and the nodes that it took.
pub fn balancing_stone(
    board: &Board,
    evaluator: &impl Evaluator,
    effort: &Effort<'_>,
) -> Option<(Point, u64)> {
    let after = |point| {
        let mut board = board.clone();
        board.place(point);
        board
    };
    let stones: Vec<Point> =
        Point::all().filter(|&it| !board.empty_points().contains(it)).collect();
    let is_in_reach = |point: &Point| stones.iter().any(|it| it.distance(*point) <= WITHIN_REACH);
    let at_a_glance = |point| {
        let board = after(point);
        (evaluator.value(&evaluator.sum(&board), &board).abs(), point)
    };
    let mut leads: Vec<_> = board.empty_points().filter(is_in_reach).map(at_a_glance).collect();
    leads.sort_unstable();
    leads.truncate(POINTS_TRIED);

    // The search may be stopped at any time, so each pass has four times the nodes of the last.
    let most_nodes = effort.nodes.min(MOST_NODES);
    let (mut best, mut nodes) = (leads.first()?.1, 0);
    let passes = std::iter::successors(Some(most_nodes * 3 / 4), |nodes| Some(nodes / 4));
    let passes: Vec<u64> = passes.take_while(|&nodes| nodes >= 1_000).collect();
    for &nodes_a_pass in passes.iter().rev() {
        let mut left = leads.clone();
        while left.len() > 1 {
            let share = nodes_a_pass / u64::from(POINTS_TRIED.ilog2()) / left.len() as u64;
            for (lead, point) in &mut left {
                let found = analyse(after(*point), evaluator, &Effort { nodes: share, ..*effort })?;
                (*lead, nodes) = (found.value.abs(), nodes + found.nodes);
                if (effort.stop)() {
                    return Some((best, nodes));
                }
            }
            left.sort_unstable();
            left.truncate(left.len() / 2);
        }
        best = left[0].1;
    }
    Some((best, nodes))
}

/// The expected score of the seat to act after a legal action. An opening that is not complete
/// counts as even, since its last stone can make it so.
pub(super) fn chance_after(
    mut board: Board,
    progress: Progress,
    action: Action,
    effort: &Effort<'_>,
) -> f32 {
    let whites_lead = |board| movers_lead(board, effort);
    let lead = match action {
        Action::Take(Stone::White) => whites_lead(board),
        Action::Take(Stone::Black) => -whites_lead(board),
        Action::Place(point) if is_last_stone(progress) => {
            board.place(point);
            -whites_lead(board).abs()
        }
        Action::Place(_) | Action::Add => 0,
    };
    chance::estimated(expected_score(lead))
}
