//! Commands: everything that a seated player does besides taking a turn.

use game_core::Seat;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use super::{Actor, Event, Match, Occupant, OfferKind, Status};
use crate::games;
use crate::problem::{Code, Problem, Result};
use crate::timestamp::Timestamp;

/// This bounds the log of a match whose players do nothing but offer and decline.
const MAX_OFFERS_BETWEEN_MOVES: u32 = 100;
/// And this, of one whose players do nothing but move and take it back.
const MAX_UNDOS: u32 = 500;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Command {
    Resign,
    OfferDraw,
    OfferUndo,
    OfferPause,
    Resume,
    Accept,
    Decline,
    AutoplayOn,
    AutoplayOff,
    Leave,
    FillBots,
    Abort,
    Rematch,
}

impl Match {
    /// The commands that `seat` may send now.
    pub(super) fn commands(&self, seat: Seat) -> Vec<&'static str> {
        let is_open =
            |&command: &Command| self.permit(seat, command).is_ok() && !self.is_done(seat, command);
        Command::iter().filter(is_open).map(Into::into).collect()
    }

    /// Whether `command` asks for what is so already. Sending it again is then no error.
    fn is_done(&self, seat: Seat, command: Command) -> bool {
        let state = &self.seats[seat];
        match command {
            Command::Rematch => state.wished_rematch_at.is_some(),
            Command::AutoplayOn => state.autoplay.is_some(),
            Command::AutoplayOff => state.autoplay.is_none(),
            _ => false,
        }
    }

    pub(super) fn command(
        &mut self,
        seat: Seat,
        command: Command,
        level: Option<&str>,
        now: Timestamp,
    ) -> Result<()> {
        self.permit(seat, command)?;
        let event = match command {
            _ if self.is_done(seat, command) => return Ok(()),
            Command::Resign => Event::Resign(seat),
            Command::OfferDraw => Event::Offer(seat, OfferKind::Draw),
            Command::OfferUndo => Event::Offer(self.seat_to_undo(seat), OfferKind::Undo),
            Command::OfferPause => Event::Offer(seat, OfferKind::Pause),
            Command::Resume => Event::Resume(seat),
            Command::Accept => Event::Accept(seat),
            Command::Decline => Event::Decline(seat),
            // A table without its host would wait for ever.
            Command::Leave if self.is_host(seat) => Event::Abort(Some(seat)),
            Command::Leave => return self.reseat(now, seat, Occupant::Open),
            Command::FillBots => return self.fill_bots(level, now),
            Command::Abort => Event::Abort(Some(seat)),
            Command::Rematch => Event::Rematch(seat),
            Command::AutoplayOn => Event::AutoplayOn(seat),
            Command::AutoplayOff => Event::AutoplayOff(seat),
        };
        self.append(now, Actor::Player, event)?;
        self.grant_agreed_offer(now)
    }

    /// Carries out the pending offer, if nobody's answer is awaited.
    pub(super) fn grant_agreed_offer(&mut self, now: Timestamp) -> Result<()> {
        let Some(offer) = self.offer.as_ref().filter(|offer| offer.awaited.is_empty()) else {
            return Ok(());
        };
        let event = match offer.kind {
            OfferKind::Draw => Event::Draw,
            OfferKind::Pause => Event::Pause(self.clock.remaining(now)),
            OfferKind::Undo => Event::Undo(offer.seat),
        };
        self.append(now, Actor::Server, event)
    }

    /// On a shared device `seat` is the one to act, but the user's last action is the other's.
    fn seat_to_undo(&self, seat: Seat) -> Seat {
        let last_seat = self.history.last_seat();
        last_seat.filter(|&last| self.user_at(last) == self.user_at(seat)).unwrap_or(seat)
    }

    fn fill_bots(&mut self, level: Option<&str>, now: Timestamp) -> Result<()> {
        let game = self.header.terms.setup.game();
        let level = games::bot_level(game, level.unwrap_or("easy"), "level")?;
        while let Some(seat) = self.open_seat() {
            self.reseat(now, seat, Occupant::Bot(level))?;
        }
        Ok(())
    }

    /// Says why `seat` may not send `command` now. The list of commands comes from this too.
    fn permit(&self, seat: Seat, command: Command) -> Result<()> {
        let terms = &self.header.terms;
        if command != Command::Rematch {
            self.check_not_over()?;
        }
        // Someone who resigns during a pause may be the only one who can end it.
        if !matches!(command, Command::Rematch | Command::Resume) {
            self.check_not_resigned(seat)?;
        }
        match command {
            Command::Resign | Command::OfferPause if self.is_decided() => {
                Err(Problem::illegal("decided", "the game is decided; only its last turn is left"))
            }
            Command::Resign => self.check_begun(),
            Command::OfferDraw if !terms.setup.allows_draw() => Err(not_in_this_game()),
            Command::OfferDraw => self.check_begun().and(self.permit_offer()),
            Command::OfferUndo => self.permit_undo(seat),
            Command::OfferPause => {
                self.check_playing()?;
                require(!terms.rated, "rated", "a rated match cannot be paused")?;
                self.permit_offer()
            }
            Command::Resume => {
                require(self.status() == Status::Paused, "not_paused", "the match is not paused")
            }
            Command::Accept | Command::Decline => match &self.offer {
                None => Err(Code::Stale.because("no offer is open")),
                Some(offer) => {
                    require(offer.awaited.contains(&seat), "own_offer", "others must answer this")
                }
            },
            Command::Leave => self.permit_while_waiting(),
            Command::FillBots => {
                self.permit_while_waiting()?;
                require(self.is_host(seat), "not_host", "only the host may seat bots")
            }
            Command::Abort if terms.setup.has_stakes() && self.table.is_some() => {
                Err(not_in_this_game())
            }
            Command::Abort => {
                let mut users = self.seats.iter().filter_map(|seat| seat.occupant.user());
                let is_alone = users.all(|user| Some(user) == self.user_at(seat));
                require(is_alone, "not_alone", "a match with another person cannot be aborted")
            }
            Command::Rematch if self.outcome.is_none() => {
                Err(Code::NotFinished.because("the match is not over yet"))
            }
            Command::Rematch => {
                require(self.table.is_some(), "never_started", "this match never began")?;
                let are_all_here = !self.seats.iter().any(|seat| seat.occupant.is_deleted());
                require(are_all_here, "player_deleted", "a player has deleted their account")
            }
            Command::AutoplayOn => self.permit_autoplay(seat, true),
            Command::AutoplayOff => self.permit_autoplay(seat, false),
        }
    }

    fn permit_undo(&self, seat: Seat) -> Result<()> {
        let terms = &self.header.terms;
        if !terms.setup.allows_undo() {
            return Err(not_in_this_game());
        }
        self.check_begun()?;
        require(!terms.rated, "rated", "a rated match has no undo")?;
        self.table().map(|table| table.actions_to_undo(self.seat_to_undo(seat))).transpose()?;
        require(self.undos < MAX_UNDOS, "too_many_undos", "this match has had its last undo")?;
        self.permit_offer()
    }

    fn permit_offer(&self) -> Result<()> {
        require(self.offer.is_none(), "offer_pending", "an offer is waiting for its answer")?;
        let has_room = self.offers_since_last_move < MAX_OFFERS_BETWEEN_MOVES;
        require(has_room, "too_many_offers", "make a move before offering again")
    }

    fn permit_while_waiting(&self) -> Result<()> {
        require(self.status() == Status::Waiting, "not_waiting", "the match has begun")
    }

    fn is_host(&self, seat: Seat) -> bool {
        self.user_at(seat) == self.header.terms.host
    }
}

pub(super) fn require(holds: bool, reason: &'static str, detail: &'static str) -> Result<()> {
    if holds { Ok(()) } else { Err(Problem::illegal(reason, detail)) }
}

pub(super) fn not_in_this_game() -> Problem {
    Problem::illegal("not_in_this_game", "this game has no such command")
}
