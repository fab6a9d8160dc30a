//! Gomoku's side of the [`Rules`] trait.

use serde_json::Value;

use super::action::Action;
use super::bots::ladder::RUNGS;
use super::grid::{Grid, Stone};
use super::options::{Options, Rule};
use super::point;
use super::progress::Progress;
use super::puzzle;
use super::state::{Gomoku, NoEffects};
use super::view::View;
use crate::game::{Aim, Rules, SeatKnowledge};
use crate::patches::Edits;
use crate::{EndReason, GameInfo, Level, Outcome, Refusal, Seat, Seed, Viewer};

impl Rules for Gomoku {
    type Options = Options;
    type Brought = ();
    type View = View;
    type Action = Action;
    type Effects = NoEffects;

    const SCHEMAS: &str = include_str!("schemas.json");

    const ALLOWS_UNDO: bool = true;

    fn info() -> GameInfo {
        GameInfo {
            seats: 2,
            rules_version: 1,
            options: Options::listed(),
            bot_levels: &[Level::Easy, Level::Normal, Level::Hard],
            ladder: Level::ladder(RUNGS.len()),
            shared_device: true,
            first_seat_starts: true,
        }
    }

    fn options(choices: &Value, _rules_version: u32) -> Result<Options, String> {
        Options::read(choices)
    }

    fn allows_draw(_options: &Options) -> bool {
        true
    }

    fn deal(options: &Options, _seed: &Seed, _brought: Vec<()>) -> Self {
        let progress = Progress::new(options.opening);
        Self { rule: options.rule, moves: Vec::new(), progress, line: None, end: None }
    }

    fn resume(known: SeatKnowledge<'_, Self>) -> Option<Self> {
        puzzle::resume(known)
    }

    fn can_force(&self, aim: Aim) -> bool {
        puzzle::can_force(self, aim)
    }

    fn turn(&self) -> Seat {
        self.progress.turn()
    }

    fn turn_in(view: &View) -> Option<Seat> {
        Some(view.progress().turn())
    }

    fn read_view(options: &Options, json: &Value) -> serde_json::Result<View> {
        View::read(json, options.opening)
    }

    fn view(&self, _viewer: Viewer) -> View {
        let (mut forbidden, mover) = (Vec::new(), self.progress.mover());
        if self.line.is_none() && self.rule.has_fouls(mover) {
            forbidden = self.rule.forbidden(&Grid::after(&self.moves), mover);
        }
        View::new(self.moves.clone(), self.progress, forbidden, self.line.clone())
    }

    fn edit_view(before: &View, after: &View, edits: &mut Edits) {
        before.edit_into(after, edits);
    }

    fn scores(&self) -> Vec<i64> {
        [0, 1].map(|seat| i64::from(self.winner() == Some(seat))).to_vec()
    }

    fn outcome(&self) -> Option<Outcome> {
        let (winner, reason) = self.end?;
        Some(Outcome { winners: winner.into_iter().collect(), scores: self.scores(), reason })
    }

    fn apply(&mut self, &action: &Action) -> NoEffects {
        let seat = self.turn();
        self.progress.advance(action);
        let Action::Place(point) = action else {
            return NoEffects {};
        };
        self.moves.push(point);
        let grid = Grid::after(&self.moves);
        self.line = self.rule.line_through(&grid, point);
        if self.line.is_some() {
            self.end = Some((Some(seat), EndReason::Rules));
        } else if self.rule.open_points(&grid, self.progress.mover()).next().is_none() {
            self.end = Some((None, EndReason::Rules));
        }
        NoEffects {}
    }

    fn actions_to_undo(&self, seat: Seat) -> usize {
        let mut earlier =
            std::iter::successors(self.progress.before_last_action(), |it| it.before_last_action());
        earlier.position(|it| it.turn() == seat).map_or(0, |since| since + 1)
    }

    fn undo_last_action(&mut self) {
        self.progress = self.progress.before_last_action().unwrap_or(self.progress);
        self.moves.truncate(self.progress.stones);
    }

    fn forfeit(&mut self, seat: Seat, reason: EndReason) {
        self.end = Some((Some(1 - seat), reason));
    }

    fn on_timeout(_known: SeatKnowledge<'_, Self>, _count: u32) -> Option<Action> {
        None
    }

    fn legal(known: SeatKnowledge<'_, Self>) -> Vec<Action> {
        let choices = known.view.progress().choices();
        let Some((rule, grid, stone)) = known.live_position().filter(|_| choices.is_empty()) else {
            return choices.to_vec();
        };
        let mut actions = Vec::with_capacity(point::SLOTS);
        // `extend` would ask for one point at a time, which takes three times as long.
        rule.open_points(&grid, stone).for_each(|point| actions.push(Action::Place(point)));
        actions
    }

    fn write_view(view: &View, json: &mut Vec<u8>) {
        view.write_json(json);
    }

    fn write_legal(known: SeatKnowledge<'_, Self>, json: &mut Vec<u8>) {
        let choices = known.view.progress().choices();
        match known.live_position().filter(|_| choices.is_empty()) {
            Some((rule, grid, stone)) => point::write_json(rule.open_points(&grid, stone), json),
            None => {
                let names: Vec<String> = choices.iter().map(ToString::to_string).collect();
                serde_json::to_writer(json, &names).expect("text always serialises");
            }
        }
    }

    fn check(known: SeatKnowledge<'_, Self>, &action: &Action) -> Result<(), Refusal> {
        let (rule, grid, stone) = known.live_position().ok_or(Refusal::GAME_OVER)?;
        known.view.progress().check(action)?;
        match action {
            Action::Place(point) => rule.check(&grid, stone, point),
            Action::Take(_) | Action::Add => Ok(()),
        }
    }
}

impl SeatKnowledge<'_, Gomoku> {
    /// The rule, the board and the seat's colour, unless the game is won. A seat that has no colour
    /// yet would place the next stone.
    pub(super) fn live_position(&self) -> Option<(Rule, Grid, Stone)> {
        let (rule, grid, progress) = (self.options.rule, self.view.grid(), self.view.progress());
        let stone = progress.colour_of(self.seat).unwrap_or(progress.mover());
        (!rule.is_won(&grid)).then_some((rule, grid, stone))
    }
}
