//! Commands: everything that a seated player does besides taking a turn.

use game_core::Seat;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};
use utoipa::ToSchema;

use crate::allowed::require_in_this_game;
use crate::create::bot_level;
use crate::entry::{Actor, Event, OfferKind, WishEnd};
use crate::error::{Result, require};
use crate::hashes::DeckHash;
use crate::seats::Occupant;
use crate::state::Match;
use crate::time::Timestamp;

/// What a player can do in a match besides taking a turn.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    EnumIter,
    EnumString,
    IntoStaticStr,
    Serialize,
    Deserialize,
    ToSchema,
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
    Withdraw,
    HandOver,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CommandRequest {
    pub command: Command,
    /// The `seq` and the offer that the sender saw.
    pub seq: Option<u32>,
    pub offer: Option<u32>,
    /// For `fill_bots`.
    pub level: Option<String>,
    /// The same key again succeeds, and changes nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// For `rematch`: the deck that the sender believes that they have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shown_deck: Option<DeckHash>,
}

impl From<Command> for CommandRequest {
    fn from(command: Command) -> Self {
        Self { command, seq: None, offer: None, level: None, key: None, shown_deck: None }
    }
}

impl Match {
    /// The commands that `seat` may send now.
    pub(crate) fn commands(&self, seat: Seat, now: Timestamp) -> Vec<Command> {
        let is_open = |&command: &Command| {
            self.check_command(seat, command, now).is_ok() && !self.is_redundant(seat, command)
        };
        Command::iter().filter(is_open).collect()
    }

    /// Whether `command` asks for what is so already. Sending it again is then no error.
    fn is_redundant(&self, seat: Seat, command: Command) -> bool {
        let state = &self.seats[seat];
        match command {
            Command::Rematch => state.wish.stands,
            Command::AutoplayOn => state.autoplay.is_some(),
            Command::AutoplayOff => state.autoplay.is_none(),
            _ => false,
        }
    }

    pub(crate) fn command(
        &mut self,
        seat: Seat,
        request: &CommandRequest,
        now: Timestamp,
    ) -> Result<()> {
        let command = request.command;
        self.check_command(seat, command, now)?;
        if command == Command::Rematch {
            self.check_wish(seat, request.shown_deck)?;
        }
        let event = match command {
            _ if self.is_redundant(seat, command) => return Ok(()),
            // A table without its host, or without a friend who was challenged, would wait for ever.
            Command::Leave if self.is_host(seat) || self.challenged_at(seat).is_some() => {
                Event::Abort(Some(seat))
            }
            Command::Leave => return self.reseat(now, seat, Occupant::Open, None),
            Command::FillBots => return self.fill_bots(request.level.as_deref(), now),
            Command::Resign if self.is_too_early_to_trade() => Event::Abort(Some(seat)),
            Command::HandOver => return self.time_out(self.turn().unwrap_or(seat), now),
            _ => self.event_for(seat, command),
        };
        self.append(now, Actor::Player, event)?;
        self.grant_agreed_offer(now)
    }

    /// On a shared device `seat` is the one to act, but the user's last action is the other's.
    fn seat_to_undo(&self, seat: Seat) -> Seat {
        let last_seat = self.history.last_seat();
        last_seat.filter(|&last| self.user_at(last) == self.user_at(seat)).unwrap_or(seat)
    }

    fn fill_bots(&mut self, level: Option<&str>, now: Timestamp) -> Result<()> {
        let game = self.header.terms.setup.game();
        let level = bot_level(game, level.unwrap_or("easy"), "level")?;
        while let Some(seat) = self.free_seat() {
            self.reseat(now, seat, Occupant::Bot(level), None)?;
        }
        Ok(())
    }

    /// Says why `seat` may not send `command` now.
    fn check_command(&self, seat: Seat, command: Command, now: Timestamp) -> Result<()> {
        if command == Command::HandOver {
            return self.check_hand_over(seat, now);
        }
        let event = self.event_for(seat, command);
        self.check_allowed(Actor::Player, &event)?;
        if matches!(event, Event::Offer(..) | Event::AutoplayOn(_)) {
            self.check_log_has_room()?;
        }
        if let Event::Offer(asker, kind) = event {
            return self.check_may_ask_again(asker, kind);
        }
        // These are no part of the entry's check. A log does not say who sat at a waiting table, nor
        // which command led to an abort.
        match command {
            Command::FillBots => {
                require(self.is_host(seat), "not_host", "only the host may seat bots")?;
                let is_kept = self.open_seat().is_some() && self.free_seat().is_none();
                require(!is_kept, "seat_kept", "the open seats are kept for friends")
            }
            Command::Abort => {
                require_in_this_game(
                    self.table.is_none() || !self.header.terms.setup.has_stakes(),
                )?;
                self.check_alone(seat)
            }
            _ => Ok(()),
        }
    }

    /// Its entry is an ordinary timeout, so only who may ask for one is checked here.
    fn check_hand_over(&self, seat: Seat, now: Timestamp) -> Result<()> {
        require_in_this_game(self.allows_hand_over())?;
        self.check_playing()?;
        let is_away =
            self.turn() != Some(seat) && self.hand_over_from().is_some_and(|at| at <= now);
        require(is_away, "not_away", "the player to act has not left the table")?;
        self.check_not_resigned(seat)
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
            Command::Rematch => Event::Rematch(seat, self.saved_deck(seat)),
            Command::Withdraw if self.outcome.is_some() => {
                Event::WishEnded(seat, WishEnd::Withdrawn)
            }
            Command::Withdraw => Event::Withdraw(seat),
            Command::HandOver => Event::Timeout(self.turn().unwrap_or(seat), None),
        }
    }

    fn is_host(&self, seat: Seat) -> bool {
        self.user_at(seat) == self.header.terms.host
    }
}
