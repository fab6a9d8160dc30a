//! Commands: everything that a seated player does besides taking a turn.

use game_core::Seat;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use crate::create::bot_level;
use crate::entry::{Actor, Event, OfferKind};
use crate::error::{Result, require};
use crate::seats::Occupant;
use crate::state::Match;
use crate::time::Timestamp;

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
    pub(crate) fn commands(&self, seat: Seat) -> Vec<Command> {
        let is_open =
            |&command: &Command| self.permit(seat, command).is_ok() && !self.is_done(seat, command);
        Command::iter().filter(is_open).collect()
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

    pub(crate) fn command(
        &mut self,
        seat: Seat,
        command: Command,
        level: Option<&str>,
        now: Timestamp,
    ) -> Result<()> {
        self.permit(seat, command)?;
        let event = match command {
            _ if self.is_done(seat, command) => return Ok(()),
            // A table without its host would wait for ever.
            Command::Leave if self.is_host(seat) => Event::Abort(Some(seat)),
            Command::Leave => return self.reseat(now, seat, Occupant::Open),
            Command::FillBots => return self.fill_bots(level, now),
            _ => self.event_for(seat, command),
        };
        self.append(now, Actor::Player, event)?;
        self.grant_agreed_offer(now)
    }

    /// Carries out the pending offer, if nobody's answer is awaited.
    pub(crate) fn grant_agreed_offer(&mut self, now: Timestamp) -> Result<()> {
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
        let level = bot_level(game, level.unwrap_or("easy"), "level")?;
        while let Some(seat) = self.open_seat() {
            self.reseat(now, seat, Occupant::Bot(level))?;
        }
        Ok(())
    }

    /// Says why `seat` may not send `command` now.
    fn permit(&self, seat: Seat, command: Command) -> Result<()> {
        self.check_allowed(Actor::Player, &self.event_for(seat, command))?;
        // A log does not say who sat at a waiting table, so these are no part of the entry's check.
        match command {
            Command::FillBots => {
                require(self.is_host(seat), "not_host", "only the host may seat bots")
            }
            Command::Abort => self.check_alone(seat),
            _ => Ok(()),
        }
    }

    fn event_for(&self, seat: Seat, command: Command) -> Event {
        match command {
            Command::Resign => Event::Resign(seat),
            Command::OfferDraw => Event::Offer(seat, OfferKind::Draw),
            Command::OfferUndo => Event::Offer(self.seat_to_undo(seat), OfferKind::Undo),
            Command::OfferPause => Event::Offer(seat, OfferKind::Pause),
            Command::Resume => Event::Resume(seat),
            Command::Accept => Event::Accept(seat),
            Command::Decline => Event::Decline(seat),
            Command::AutoplayOn => Event::AutoplayOn(seat),
            Command::AutoplayOff => Event::AutoplayOff(seat),
            Command::Leave => Event::Leave(seat),
            Command::FillBots => Event::Join(self.open_seat().unwrap_or(seat)),
            Command::Abort => Event::Abort(Some(seat)),
            Command::Rematch => Event::Rematch(seat),
        }
    }

    fn is_host(&self, seat: Seat) -> bool {
        self.user_at(seat) == self.header.terms.host
    }
}
