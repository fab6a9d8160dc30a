//! Forest Ambush's side of the [`Rules`] trait.

use serde::Deserialize;
use serde_json::Value;

use super::action::Action;
use super::bots::ladder::RUNGS;
use super::options::RuleSet;
use super::piece::{Colour, Piece};
use super::point::Point;
use super::position::Cell;
use super::puzzle;
use super::state::{Effects, ForestAmbush};
use super::view::View;
use crate::game::{Aim, Rules, SeatKnowledge};
use crate::patches::Edits;
use crate::seed::SeededRng;
use crate::{EndReason, GameInfo, Level, Outcome, Refusal, Seat, Seed, Viewer};

const TIMEOUTS_TO_LOSE: u32 = 3;

impl Rules for ForestAmbush {
    type Options = RuleSet;
    type Brought = ();
    type View = View;
    type Action = Action;
    type Effects = Effects;

    const SCHEMAS: &str = include_str!("schemas.json");

    fn info() -> GameInfo {
        GameInfo {
            seats: 2,
            rules_version: 1,
            options: RuleSet::listed(),
            bot_levels: &[Level::Easy, Level::Normal, Level::Hard],
            ladder: Level::ladder(RUNGS.len()),
            shared_device: true,
            first_seat_starts: false,
        }
    }

    fn options(choices: &Value, _rules_version: u32) -> Result<RuleSet, String> {
        RuleSet::read(choices)
    }

    fn allows_draw(_rules: &RuleSet) -> bool {
        true
    }

    fn deal(rules: &RuleSet, seed: &Seed, _brought: Vec<()>) -> Self {
        let mut rng = SeededRng::from_seed(seed);
        let first = Colour::of_seat(rng.below(2));
        let mut pieces: Vec<Piece> = Piece::all().collect();
        rng.shuffle(&mut pieces);
        let outside_camps = Point::all().filter(|point| !point.is_camp());
        let face_down: Vec<(Point, Piece)> = outside_camps.zip(pieces).collect();
        Self::arrange(*rules, first, &[], &face_down)
    }

    fn resume(known: SeatKnowledge<'_, Self>) -> Option<Self> {
        puzzle::resume(known)
    }

    fn can_force(&self, aim: Aim) -> bool {
        puzzle::can_force(self, aim)
    }

    fn turn(&self) -> Seat {
        self.mover.seat()
    }

    fn read_view(_options: &RuleSet, json: &Value) -> serde_json::Result<View> {
        View::deserialize(json)
    }

    fn view(&self, viewer: Viewer) -> View {
        let mut view = View {
            position: self.position.clone(),
            dusk: self.rules.is_dusk(&self.position),
            face_down: Vec::new(),
        };
        if viewer == Viewer::Revealed {
            for point in self.position.face_down() {
                view.position[point] = Cell::FaceUp(self.piece_under(point));
                view.face_down.push(point);
            }
        }
        view
    }

    fn edit_view(before: &View, after: &View, edits: &mut Edits) {
        before.edit_into(after, edits);
    }

    fn scores(&self) -> Vec<i64> {
        self.position.scores().to_vec()
    }

    fn outcome(&self) -> Option<Outcome> {
        let (winners, reason) = match self.forfeit {
            Some((loser, reason)) => (vec![loser.other().seat()], reason),
            None => (self.position.winners()?, EndReason::Rules),
        };
        Some(Outcome { winners, scores: self.scores(), reason })
    }

    fn apply(&mut self, action: &Action) -> Effects {
        let mut effects = Effects::default();
        match *action {
            Action::Flip(point) => {
                let piece = self.piece_under(point);
                self.position.flip(point, piece);
                effects.revealed = Some(piece);
                effects.dusk_fell = self.rules.is_dusk(&self.position);
            }
            Action::Move { from, to } => effects.removed = self.position.move_piece(from, to),
            Action::Pass => self.position.pass(),
        }
        self.mover = self.mover.other();
        effects
    }

    fn forfeit(&mut self, seat: Seat, reason: EndReason) {
        self.forfeit = Some((Colour::of_seat(seat), reason));
    }

    fn on_timeout(_known: SeatKnowledge<'_, Self>, count: u32) -> Option<Action> {
        (count < TIMEOUTS_TO_LOSE).then_some(Action::Pass)
    }

    fn legal(known: SeatKnowledge<'_, Self>) -> Vec<Action> {
        known.options.legal(&known.view.position, Colour::of_seat(known.seat))
    }

    fn check(known: SeatKnowledge<'_, Self>, action: &Action) -> Result<(), Refusal> {
        let mover = Colour::of_seat(known.seat);
        known.options.check(&known.view.position, mover, *action)
    }
}
