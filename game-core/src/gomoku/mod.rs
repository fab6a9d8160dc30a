//! Gomoku (五子棋): five in a row, under the freestyle, standard or renju rule.

// The lab and the Gomocup command use the engine's parts, which are no public interface.
#![allow(missing_docs)]

pub mod bots;
mod fouls;
mod grid;
mod legality;
mod point;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::bots::Board;
use self::grid::{Grid, Stone};
use self::legality::Rule;
use self::point::Point;
use self::view::View;
use crate::game::{Game, Known};
use crate::{Effort, EndReason, GameInfo, Level, OptionInfo, Outcome, Refusal, Seat, Seed, Viewer};

#[derive(Clone, Debug, PartialEq)]
pub struct Gomoku {
    rule: Rule,
    moves: Vec<Point>,
    line: Option<Vec<Point>>,
    /// The winner, unless it is a draw, and what ended the game.
    end: Option<(Option<Stone>, EndReason)>,
}

/// A stone only appears, which the action says already.
#[derive(Serialize)]
pub struct NoEffects {}

impl Gomoku {
    fn mover(&self) -> Stone {
        Stone::after(self.moves.len())
    }

    fn winner(&self) -> Option<Stone> {
        self.end.and_then(|(winner, _)| winner)
    }
}

impl Known<'_, Gomoku> {
    /// The rule, the board and the seat's colour, unless the game is won.
    fn live_position(&self) -> Option<(Rule, Grid, Stone)> {
        let (rule, grid) = (*self.options, self.view.grid());
        (!rule.is_won(&grid)).then(|| (rule, grid, Stone::of_seat(self.seat)))
    }
}

impl Game for Gomoku {
    type Options = Rule;
    type Brought = ();
    type View = View;
    type Action = Point;
    type Effects = NoEffects;

    const ALLOWS_UNDO: bool = true;

    fn info() -> GameInfo {
        GameInfo {
            seats: 2,
            rules_version: 1,
            options: vec![OptionInfo {
                name: "rule",
                values: vec!["freestyle".into(), "standard".into(), "renju".into()],
            }],
            bot_levels: &[Level::Easy, Level::Normal, Level::Hard],
            shared_device: true,
            first_seat_starts: true,
        }
    }

    fn options(choices: &Value, _rules_version: u32) -> Result<Rule, String> {
        Rule::deserialize(&choices["rule"]).map_err(|error| error.to_string())
    }

    fn allows_draw(_rule: &Rule) -> bool {
        true
    }

    fn deal(rule: &Rule, _seed: &Seed, _brought: Vec<()>) -> Self {
        Self { rule: *rule, moves: Vec::new(), line: None, end: None }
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

    fn on_timeout(_known: Known<'_, Self>, _count: u32) -> Option<Point> {
        None
    }

    fn legal(known: Known<'_, Self>) -> Vec<Point> {
        let Some((rule, grid, stone)) = known.live_position() else {
            return Vec::new();
        };
        rule.open_points(&grid, stone).collect()
    }

    fn write_view(view: &View, json: &mut Vec<u8>) {
        view.write_json(json);
    }

    fn write_legal(known: Known<'_, Self>, json: &mut Vec<u8>) {
        match known.live_position() {
            Some((rule, grid, stone)) => point::write_json(rule.open_points(&grid, stone), json),
            None => point::write_json([], json),
        }
    }

    fn check(known: Known<'_, Self>, &point: &Point) -> Result<(), Refusal> {
        let (rule, grid, stone) = known.live_position().ok_or(Refusal::GAME_OVER)?;
        rule.check(&grid, stone, point)
    }

    fn prepare(rule: &Rule) {
        bots::prepare(*rule);
    }

    fn choose(known: Known<'_, Self>, level: Level, effort: &Effort<'_>) -> Option<(Point, u64)> {
        let (rule, grid, stone) = known.live_position()?;
        bots::choose(Board::new(rule, &grid, stone), level, effort)
    }

    fn chances(known: Known<'_, Self>, points: [&Point; 2], effort: &Effort<'_>) -> [f32; 2] {
        let (rule, grid, stone) = known.live_position().expect("the points are legal");
        let after = |&point| bots::chance_after(Board::new(rule, &grid, stone), point, effort);
        if points[0] == points[1] { [after(points[0]); 2] } else { points.map(after) }
    }

    fn accepts_draw(known: Known<'_, Self>, _level: Level, effort: &Effort<'_>) -> bool {
        let mover = Stone::after(known.view.moves.len());
        known.live_position().is_some_and(|(rule, grid, own)| {
            !bots::is_better_off(Board::new(rule, &grid, mover), own, effort)
        })
    }

    #[cfg(test)]
    fn redraw_secrets(&self, _viewer: Viewer, _dice: &mut crate::seed::Dice) -> Self {
        self.clone()
    }

    #[cfg(test)]
    fn actions_to_try() -> Vec<Point> {
        Point::all().collect()
    }
}
