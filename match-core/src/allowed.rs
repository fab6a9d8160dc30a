//! Whether an entry is allowed. Play, the list of open commands and `ambush verify` all ask here.

use game_core::Seat;

use crate::entry::{Actor, Event, OfferKind};
use crate::error::{MatchError, Result, require};
use crate::offers::OpenOffer;
use crate::state::{Match, Status};

// Each of these bounds the log of a match whose players repeat one thing without end.
/// For each seat.
const MAX_OFFERS_BETWEEN_MOVES: u32 = 100;
/// How often each seat may switch auto-play on.
const MAX_SWITCHES_BETWEEN_MOVES: u32 = 100;
const MAX_UNDOS: u32 = 500;
/// How often each seat may ask for a rematch.
const MAX_WISHES: u32 = 20;

/// A log this long takes nothing more that does not bring its end nearer. No game needs as many
/// again to finish.
const FULL_LOG_ENTRIES: u32 = 2_500;

impl Match {
    /// Bounds the log. It is no part of the entry's check, as earlier releases' logs may be longer.
    pub(crate) fn check_log_has_room(&self) -> Result<()> {
        require(self.version < FULL_LOG_ENTRIES, "too_many_entries", "this match's log is full")
    }

    /// Says why `event` may not happen now. The game's own rules are left to [`Match::apply`].
    pub(crate) fn check_allowed(&self, by: Actor, event: &Event) -> Result<()> {
        if event.seat().is_some_and(|seat| seat >= self.seats.len()) {
            return Err(MatchError::inconsistent("there is no such seat"));
        }
        let follows_the_end = event.follows_the_end();
        if !follows_the_end {
            self.check_not_over()?;
        }
        // Someone who resigns during a pause may be the only one who can end it.
        let is_open_after_resigning = follows_the_end || matches!(event, Event::Resume(_));
        if let Some(seat) = event.seat().filter(|_| by == Actor::Player && !is_open_after_resigning)
        {
            self.check_not_resigned(seat)?;
        }
        match *event {
            Event::Join(_) | Event::Leave(_) | Event::Start => {
                require(self.status() == Status::Waiting, "not_waiting", "the match has begun")
            }
            Event::Action(seat, _) => self.check_playing().and(self.check_turn(seat)),
            Event::Outage(seat, _) => {
                require_consistent(by == Actor::Server, "only the server gives time back")?;
                self.check_playing().and(self.check_turn(seat))
            }
            Event::Timeout(seat, ref forced) => self.check_timeout(seat, forced.is_some()),
            Event::Resign(_) => self.check_undecided().and(self.check_begun()),
            Event::AutoplayOn(seat) => self.check_autoplay().and(self.check_may_switch_on(seat)),
            Event::AutoplayOff(_) => self.check_autoplay(),
            Event::Offer(seat, kind) => self.check_offer(seat, kind),
            Event::Accept(seat) | Event::Decline(seat) => self.check_is_asked(seat),
            Event::Withdraw(seat) => {
                let asker = self.offer.as_ref().map(|offer| self.user_at(offer.seat));
                require_something_to_withdraw(asker == Some(self.user_at(seat)))
            }
            Event::Draw => self.agreed_offer(OfferKind::Draw).map(drop),
            Event::Pause(_) => self.agreed_offer(OfferKind::Pause).map(drop),
            Event::Undo(seat) => {
                let is_asker = self.agreed_offer(OfferKind::Undo)?.seat == seat;
                require_consistent(is_asker, "another seat asked for the undo")
            }
            Event::Hint(seat) => self.check_playing().and(self.check_hint_matters(seat)),
            Event::Resume(_) => {
                require(self.status() == Status::Paused, "not_paused", "the match is not paused")
            }
            Event::Abort(Some(_)) if self.is_too_early_to_trade() => Ok(()),
            Event::Abort(Some(seat)) if by == Actor::Player && self.table.is_some() => {
                require_in_this_game(!self.header.terms.setup.has_stakes())?;
                self.check_alone(seat)
            }
            Event::Abort(_) => Ok(()),
            Event::Rematch(seat, _) => self.check_rematch(seat),
            Event::WishEnded(seat, _) => require_something_to_withdraw(self.is_wish_standing(seat)),
            Event::NextMatch(_) => require_consistent(self.is_rematch_due(), "no rematch is due"),
        }
    }

    pub(crate) fn check_not_over(&self) -> Result<()> {
        match self.status() {
            Status::Finished => Err(MatchError::Over),
            _ => Ok(()),
        }
    }

    fn check_begun(&self) -> Result<()> {
        match self.status() {
            Status::Waiting => Err(MatchError::NotPlaying("the match is waiting for players")),
            _ => self.check_not_over(),
        }
    }

    pub(crate) fn check_playing(&self) -> Result<()> {
        match self.status() {
            Status::Paused => Err(MatchError::NotPlaying("the match is paused")),
            _ => self.check_begun(),
        }
    }

    pub(crate) fn check_turn(&self, seat: Seat) -> Result<()> {
        if self.turn() == Some(seat) { Ok(()) } else { Err(MatchError::NotYourTurn) }
    }

    pub(crate) fn check_not_resigned(&self, seat: Seat) -> Result<()> {
        require(!self.has_resigned(seat), "resigned", "you have resigned this match")
    }

    pub(crate) fn check_alone(&self, seat: Seat) -> Result<()> {
        let mut users = self.seats.iter().filter_map(|seat| seat.occupant.user());
        let is_alone = users.all(|user| Some(user) == self.user_at(seat));
        require(is_alone, "not_alone", "a match with another person cannot be aborted")
    }

    fn check_undecided(&self) -> Result<()> {
        require(!self.is_decided(), "decided", "the game is decided; only its last turn is left")
    }

    fn check_timeout(&self, seat: Seat, forces_action: bool) -> Result<()> {
        self.check_begun()?;
        self.check_turn(seat)?;
        let is_due = self.forced_by_timeout(seat).is_some() == forces_action;
        require_consistent(is_due, "that is not what this timeout does")
    }

    fn check_autoplay(&self) -> Result<()> {
        require_in_this_game(self.header.terms.setup.has_autoplay())?;
        self.check_begun()
    }

    /// Switching off has no limit, so that nobody is locked out of their own seat.
    fn check_may_switch_on(&self, seat: Seat) -> Result<()> {
        let has_room = self.seats[seat].autoplay_switches < MAX_SWITCHES_BETWEEN_MOVES;
        require(has_room, "too_many_switches", "wait for a move before switching again")
    }

    fn check_offer(&self, seat: Seat, kind: OfferKind) -> Result<()> {
        let terms = &self.header.terms;
        match kind {
            OfferKind::Draw => {
                require_in_this_game(terms.setup.allows_draw())?;
                self.check_begun()?;
            }
            OfferKind::Pause => {
                self.check_undecided()?;
                self.check_playing()?;
                require(!terms.rated, "rated", "a rated match cannot be paused")?;
                self.check_no_tournament("a tournament's game cannot be paused")?;
            }
            OfferKind::Undo => {
                require_in_this_game(terms.setup.allows_undo())?;
                self.check_begun()?;
                require(!terms.rated, "rated", "a rated match has no undo")?;
                self.check_no_tournament("a tournament's game has no undo")?;
                self.table().map(|table| table.actions_to_undo(seat)).transpose()?;
                let has_room = self.undos < MAX_UNDOS;
                require(has_room, "too_many_undos", "this match has had its last undo")?;
            }
        }
        require(self.offer.is_none(), "offer_pending", "an offer is waiting for its answer")?;
        let has_room = self.seats[seat].offers.made < MAX_OFFERS_BETWEEN_MOVES;
        require(has_room, "too_many_offers", "make a move before offering again")
    }

    fn check_no_tournament(&self, detail: &'static str) -> Result<()> {
        require(self.header.terms.tournament.is_none(), "tournament", detail)
    }

    fn check_is_asked(&self, seat: Seat) -> Result<()> {
        let offer = self.offer.as_ref().ok_or(MatchError::Stale("no offer is open".into()))?;
        require(offer.awaited.contains(&seat), "own_offer", "others must answer this")
    }

    fn agreed_offer(&self, kind: OfferKind) -> Result<&OpenOffer> {
        let offer = self.offer.as_ref().filter(|it| it.kind == kind && it.awaited.is_empty());
        offer.ok_or(MatchError::inconsistent("the others have not agreed to that"))
    }

    fn check_rematch(&self, seat: Seat) -> Result<()> {
        if self.outcome.is_none() {
            return Err(MatchError::NotFinished("the match is not over yet"));
        }
        require(self.table.is_some(), "never_started", "this match never began")?;
        self.check_no_tournament("the tournament pairs the next game")?;
        let are_all_here = !self.seats.iter().any(|seat| seat.occupant.is_deleted());
        require(are_all_here, "player_deleted", "a player has deleted their account")?;
        let wish = &self.seats[seat].wish;
        let has_room = wish.stands || wish.times_made < MAX_WISHES;
        require(has_room, "too_many_offers", "you have asked for a rematch too often")
    }
}

fn require_something_to_withdraw(holds: bool) -> Result<()> {
    require(holds, "nothing_to_withdraw", "you have no open offer or wish for a rematch")
}

pub(crate) fn require_in_this_game(holds: bool) -> Result<()> {
    require(holds, "not_in_this_game", "this game has no such command")
}

/// For an entry that the match makes by itself, which only a forged log can get wrong.
fn require_consistent(holds: bool, fault: &'static str) -> Result<()> {
    if holds { Ok(()) } else { Err(MatchError::inconsistent(fault)) }
}
