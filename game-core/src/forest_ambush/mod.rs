//! Forest Ambush (森林伏兵), a hidden-piece animal chess for two.

mod action;
pub mod bots;
mod legality;
mod piece;
mod point;
mod position;
#[cfg(test)]
mod tests;
pub mod tutorial;
mod view;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::action::Action;
use self::bots::board::Board;
use self::bots::endings::Endings;
use self::legality::Rules;
use self::piece::{Colour, Piece};
use self::point::{POINTS, Point};
use self::position::{Cell, Position, Removed};
use self::view::View;
use crate::game::{Game, Known};
use crate::seed::Dice;
use crate::{Effort, EndReason, GameInfo, Level, OptionInfo, Outcome, Refusal, Seat, Seed, Viewer};

const TIMEOUTS_THAT_LOSE: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct ForestAmbush {
    rules: Rules,
    position: Position,
    /// The only secret: the piece under each face-down point.
    under: [Option<Piece>; POINTS],
    mover: Colour,
    forfeit: Option<(Colour, EndReason)>,
}

#[derive(Default, Serialize)]
pub struct Effects {
    revealed: Option<Piece>,
    removed: Vec<Removed>,
    dusk_fell: bool,
}

impl ForestAmbush {
    /// A game with only these pieces left; the rest count as captured.
    fn arrange(
        rules: Rules,
        mover: Colour,
        face_up: &[(Point, Piece)],
        face_down: &[(Point, Piece)],
    ) -> Self {
        let mut position = Position::empty();
        let mut under = [None; POINTS];
        for &(point, piece) in face_up {
            position[point] = Cell::FaceUp(piece);
        }
        for &(point, piece) in face_down {
            position[point] = Cell::FaceDown;
            under[point.index()] = Some(piece);
        }
        let is_left = |piece| face_up.iter().chain(face_down).any(|&(_, left)| left == piece);
        position.captured = Piece::all().filter(|&piece| !is_left(piece)).collect();
        Self { rules, position, under, mover, forfeit: None }
    }

    fn piece_under(&self, point: Point) -> Piece {
        self.under[point.index()].expect("a face-down point has a piece under it")
    }
}

impl Game for ForestAmbush {
    type Options = Rules;
    type Brought = ();
    type View = View;
    type Action = Action;
    type Effects = Effects;

    fn info() -> GameInfo {
        GameInfo {
            seats: 2,
            rules_version: 1,
            options: vec![OptionInfo {
                name: "rules",
                values: vec!["classic".into(), "dusk".into()],
            }],
            bot_levels: &[Level::Easy, Level::Normal, Level::Hard],
            shared_device: true,
            first_seat_starts: false,
        }
    }

    fn options(choices: &Value, _rules_version: u32) -> Result<Rules, String> {
        Rules::deserialize(&choices["rules"]).map_err(|error| error.to_string())
    }

    fn allows_draw(_rules: &Rules) -> bool {
        true
    }

    fn deal(rules: &Rules, seed: &Seed, _brought: Vec<()>) -> Self {
        let mut dice = Dice::from_seed(seed);
        let first = Colour::of_seat(dice.below(2));
        let mut pieces: Vec<Piece> = Piece::all().collect();
        dice.shuffle(&mut pieces);
        let outside_camps = Point::all().filter(|point| !point.is_camp());
        let face_down: Vec<(Point, Piece)> = outside_camps.zip(pieces).collect();
        Self::arrange(*rules, first, &[], &face_down)
    }

    fn turn(&self) -> Seat {
        self.mover.seat()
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

    fn on_timeout(_known: Known<'_, Self>, count: u32) -> Option<Action> {
        (count < TIMEOUTS_THAT_LOSE).then_some(Action::Pass)
    }

    fn legal(known: Known<'_, Self>) -> Vec<Action> {
        known.options.legal(&known.view.position, Colour::of_seat(known.seat))
    }

    fn check(known: Known<'_, Self>, action: &Action) -> Result<(), Refusal> {
        let mover = Colour::of_seat(known.seat);
        known.options.check(&known.view.position, mover, *action)
    }

    fn prepare(rules: &Rules) {
        Endings::solved(*rules == Rules::Dusk);
    }

    fn choose(known: Known<'_, Self>, level: Level, effort: &Effort<'_>) -> Option<(Action, u64)> {
        let (rules, position) = (*known.options, &known.view.position);
        let mover = Colour::of_seat(known.seat);
        let bot = match level {
            Level::Easy => {
                return Some((bots::easy::choose(rules, position, mover, effort.seed)?, 0));
            }
            Level::Normal => bots::normal,
            Level::Hard => bots::hard,
        };
        let board = Board::new(rules, position, mover);
        let (best, nodes) = board.result().is_none().then(|| bot(&board, effort))?;
        Some((best.action(), nodes))
    }

    fn chances(known: Known<'_, Self>, actions: [&Action; 2], effort: &Effort<'_>) -> [f32; 2] {
        let board = Board::new(*known.options, &known.view.position, Colour::of_seat(known.seat));
        let find = |action: &Action| board.moves().into_iter().find(|it| it.action() == *action);
        bots::chances(&board, actions.map(|it| find(it).expect("the action is legal")), effort)
    }

    fn accepts_draw(known: Known<'_, Self>, level: Level, effort: &Effort<'_>) -> bool {
        let (position, own) = (&known.view.position, Colour::of_seat(known.seat));
        match level {
            _ if position.winners().is_some() => false,
            Level::Easy => bots::easy::accepts_draw(position, own),
            _ => !bots::is_better_off(&Board::new(*known.options, position, own), effort),
        }
    }

    #[cfg(test)]
    fn redraw_secrets(&self, _viewer: Viewer, dice: &mut Dice) -> Self {
        let points: Vec<Point> = self.position.face_down().collect();
        let mut pieces: Vec<Piece> = points.iter().map(|&point| self.piece_under(point)).collect();
        dice.shuffle(&mut pieces);
        let mut redrawn = self.clone();
        for (point, piece) in points.into_iter().zip(pieces) {
            redrawn.under[point.index()] = Some(piece);
        }
        redrawn
    }

    #[cfg(test)]
    fn actions_to_try() -> Vec<Action> {
        let moves =
            Point::all().flat_map(|from| Point::all().map(move |to| Action::Move { from, to }));
        moves.chain(Point::all().map(Action::Flip)).chain([Action::Pass]).collect()
    }
}
