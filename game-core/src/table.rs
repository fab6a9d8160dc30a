//! A game in play, secrets included.

use crate::cards::Transfer;
use crate::erased::{self, AnyState};
use crate::game::{Aim, Rules};
use crate::{EndReason, Json, Outcome, Refusal, Seat, Sight};

/// Whom a view is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Viewer {
    /// The player in this seat.
    Seat(Seat),
    /// Someone with no seat, who sees only what is public.
    Spectator,
    /// Someone looking back at a finished match, who sees every secret.
    Revealed,
}

/// An action that was played. All of it is public.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played {
    /// The seat that it was played for.
    pub seat: Seat,
    /// The action in canonical form.
    pub action: String,
    /// What it did, for animating it.
    pub effects: Json,
}

/// A dealt game. It cannot be serialised or printed; only its views can.
pub struct Table {
    state: Box<dyn AnyState>,
    /// An end that the players chose rather than the rules.
    called_off: Option<EndReason>,
}

impl Table {
    pub(crate) fn new(state: Box<dyn AnyState>) -> Self {
        Self { state, called_off: None }
    }

    pub(crate) fn typed<G: Rules>(&self) -> (&G::Options, &G) {
        erased::typed(&*self.state)
    }

    /// A copy to try actions on.
    #[doc(hidden)]
    pub fn fork(&self) -> Self {
        Self { state: self.state.fork(), called_off: self.called_off }
    }

    /// Each seat's points so far.
    #[doc(hidden)]
    pub fn scores(&self) -> Vec<i64> {
        self.state.scores()
    }

    pub(crate) fn can_force(&self, aim: Aim) -> bool {
        match self.outcome() {
            Some(outcome) => outcome.winners.contains(&aim.seat),
            None => self.state.can_force(aim),
        }
    }

    /// The seat to act, or `None` once the game is over.
    pub fn turn(&self) -> Option<Seat> {
        self.outcome().is_none().then(|| self.state.turn())
    }

    /// The position as `viewer` may see it.
    pub fn view(&self, viewer: Viewer) -> Json {
        self.state.view(viewer)
    }

    /// Appends [`Table::view`].
    #[doc(hidden)]
    pub fn write_view(&self, viewer: Viewer, json: &mut Vec<u8>) {
        self.state.write_view(viewer, json);
    }

    /// What `seat` knows.
    pub fn sight(&self, seat: Seat) -> Sight {
        Sight(self.state.sight(seat))
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        let Some(reason) = self.called_off else {
            return self.state.outcome();
        };
        Some(Outcome { winners: Vec::new(), scores: self.state.scores(), reason })
    }

    /// Whether the winner is known, though a last turn, such as the pick of a prize, is to come.
    pub fn is_decided(&self) -> bool {
        self.turn().is_some() && self.state.is_decided()
    }

    /// Whether the game must now be played out, as Dou Dizhu must once it has a landlord.
    #[doc(hidden)]
    pub fn is_past_opening(&self) -> bool {
        self.state.is_past_opening()
    }

    /// The cards that the result moves between the seats. None until the game is over.
    pub fn transfers(&self) -> Vec<Transfer> {
        self.state.transfers()
    }

    /// Plays `action` for the seat to act. A refused action changes nothing.
    pub fn play(&mut self, action: &str) -> Result<Played, Refusal> {
        let seat = self.live_turn()?;
        self.state.sight(seat).check(action)?;
        self.state.apply_unchecked(action)
    }

    /// The seat to act has run out of time. `forced` is what [`Sight::on_timeout`] said; keep it in
    /// the log, as a later release's bots may force another action.
    pub fn time_out(&mut self, forced: Option<&str>) -> Result<Option<Played>, Refusal> {
        let seat = self.live_turn()?;
        let Some(action) = forced else {
            self.state.forfeit(seat, EndReason::Timeout);
            return Ok(None);
        };
        // A game may force what it would not let a player choose, such as a pass.
        let sight = self.state.sight(seat);
        if sight.on_timeout(1).as_deref() != Some(action) {
            sight.check(action)?;
        }
        self.state.apply_unchecked(action).map(Some)
    }

    /// `seat` gives up, whoever is to act. In a game with
    /// [auto-play](crate::Setup::has_autoplay) it keeps its turns, and the game goes on.
    pub fn resign(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.check_live_seat(seat)?;
        if self.is_decided() {
            return Err(Refusal::new("decided", "the game is decided; only its last turn is left"));
        }
        self.state.forfeit(seat, EndReason::Resignation);
        Ok(())
    }

    /// How many of the latest actions [`Table::undo`] would take back, or why it would refuse.
    pub fn actions_to_undo(&self, seat: Seat) -> Result<usize, Refusal> {
        self.check_live_seat(seat)?;
        match self.state.actions_to_undo(seat) {
            0 => Err(Refusal::new("nothing_to_undo", "there is no move of yours to take back")),
            actions => Ok(actions),
        }
    }

    /// Goes back to before the last action of `seat`, and says how many actions that took back.
    pub fn undo(&mut self, seat: Seat) -> Result<usize, Refusal> {
        let actions = self.actions_to_undo(seat)?;
        for _ in 0..actions {
            self.state.undo_last_action();
        }
        Ok(actions)
    }

    /// Ends the game as a draw that the seats agreed.
    pub fn agree_draw(&mut self) -> Result<(), Refusal> {
        self.call_off(EndReason::Agreement)
    }

    /// Ends the game with no result that counts.
    pub fn abort(&mut self) -> Result<(), Refusal> {
        self.call_off(EndReason::Aborted)
    }

    fn call_off(&mut self, reason: EndReason) -> Result<(), Refusal> {
        self.live_turn()?;
        self.called_off = Some(reason);
        self.state.call_off();
        Ok(())
    }

    fn check_live_seat(&self, seat: Seat) -> Result<(), Refusal> {
        self.live_turn()?;
        if seat >= self.state.scores().len() {
            return Err(Refusal::new("no_such_seat", "there is no such seat"));
        }
        Ok(())
    }

    fn live_turn(&self) -> Result<Seat, Refusal> {
        self.turn().ok_or(Refusal::GAME_OVER)
    }
}
