//! Gomoku's side of the [`Rules`] trait.

use serde_json::Value;

use super::bots::ladder::RUNGS;
use super::grid::{Grid, Stone};
use super::options::Rule;
use super::point::{self, Point};
use super::puzzle;
use super::state::{Gomoku, NoEffects};
use super::view::View;
use crate::game::{Aim, Rules, SeatKnowledge};
use crate::patches::Edits;
use crate::{EndReason, GameInfo, Level, Outcome, Refusal, Seat, Seed, Viewer};

impl Rules for Gomoku {
    type Options = Rule;
    type Brought = ();
    type View = View;
    type Action = Point;
    type Effects = NoEffects;

    const SCHEMAS: &str = include_str!("schemas.json");

    const ALLOWS_UNDO: bool = true;

    fn info() -> GameInfo {
        GameInfo {
            seats: 2,
            rules_version: 1,
            options: Rule::listed(),
            bot_levels: &[Level::Easy, Level::Normal, Level::Hard],
            ladder: Level::ladder(RUNGS.len()),
            shared_device: true,
            first_seat_starts: true,
        }
    }

    fn options(choices: &Value, _rules_version: u32) -> Result<Rule, String> {
        Rule::read(choices)
    }

    fn allows_draw(_rule: &Rule) -> bool {
        true
    }

    fn deal(rule: &Rule, _seed: &Seed, _brought: Vec<()>) -> Self {
        Self { rule: *rule, moves: Vec::new(), line: None, end: None }
    }

    fn resume(known: SeatKnowledge<'_, Self>) -> Option<Self> {
        puzzle::resume(known)
    }

    fn can_force(&self, aim: Aim) -> bool {
        puzzle::can_force(self, aim)
    }

    fn turn(&self) -> Seat {
        self.mover().seat()
    }

    fn turn_in(view: &View) -> Option<Seat> {
        Some(Stone::after(view.moves.len()).seat())
    }

    fn view(&self, _viewer: Viewer) -> View {
        let mut forbidden = Vec::new();
        if self.line.is_none() && self.rule.has_fouls(self.mover()) {
            forbidden = self.rule.forbidden(&Grid::after(&self.moves), self.mover());
        }
        View { moves: self.moves.clone(), forbidden, line: self.line.clone() }
    }

    fn edit_view(before: &View, after: &View, edits: &mut Edits) {
        before.edit_into(after, edits);
    }

    fn scores(&self) -> Vec<i64> {
        Stone::BOTH.map(|stone| i64::from(self.winner() == Some(stone))).to_vec()
    }

    fn outcome(&self) -> Option<Outcome> {
        let (winner, reason) = self.end?;
        let winners = winner.map(Stone::seat).into_iter().collect();
        Some(Outcome { winners, scores: self.scores(), reason })
    }

    fn apply(&mut self, &point: &Point) -> NoEffects {
        let stone = self.mover();
        self.moves.push(point);
        let grid = Grid::after(&self.moves);
        self.line = self.rule.line_through(&grid, point);
        if self.line.is_some() {
            self.end = Some((Some(stone), EndReason::Rules));
        } else if self.rule.open_points(&grid, stone.other()).next().is_none() {
            self.end = Some((None, EndReason::Rules));
        }
        NoEffects {}
    }

    fn actions_to_undo(&self, seat: Seat) -> usize {
        let since_own_turn = if self.turn() == seat { 2 } else { 1 };
        if since_own_turn <= self.moves.len() { since_own_turn } else { 0 }
    }

    fn undo_last_action(&mut self) {
        self.moves.pop();
    }

    fn forfeit(&mut self, seat: Seat, reason: EndReason) {
        self.end = Some((Some(Stone::of_seat(seat).other()), reason));
    }

    fn on_timeout(_known: SeatKnowledge<'_, Self>, _count: u32) -> Option<Point> {
        None
    }

    fn legal(known: SeatKnowledge<'_, Self>) -> Vec<Point> {
        let Some((rule, grid, stone)) = known.live_position() else {
            return Vec::new();
        };
        let mut points = Vec::with_capacity(point::SLOTS);
        // `extend` would ask for one point at a time, which takes three times as long.
        rule.open_points(&grid, stone).for_each(|point| points.push(point));
        points
    }

    fn write_view(view: &View, json: &mut Vec<u8>) {
        view.write_json(json);
    }

    fn write_legal(known: SeatKnowledge<'_, Self>, json: &mut Vec<u8>) {
        match known.live_position() {
            Some((rule, grid, stone)) => point::write_json(rule.open_points(&grid, stone), json),
            None => point::write_json([], json),
        }
    }

    fn check(known: SeatKnowledge<'_, Self>, &point: &Point) -> Result<(), Refusal> {
        let (rule, grid, stone) = known.live_position().ok_or(Refusal::GAME_OVER)?;
        rule.check(&grid, stone, point)
    }
}

impl SeatKnowledge<'_, Gomoku> {
    /// The rule, the board and the seat's colour, unless the game is won.
    pub(super) fn live_position(&self) -> Option<(Rule, Grid, Stone)> {
        let (rule, grid) = (*self.options, self.view.grid());
        (!rule.is_won(&grid)).then(|| (rule, grid, Stone::of_seat(self.seat)))
    }
}
