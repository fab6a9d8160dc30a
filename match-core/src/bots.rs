//! What a match asks its bots, and what it does with their replies.

use game_core::{Level, Seat, Sight};

use crate::autoplay::Autoplay;
use crate::entry::{Actor, Event, OfferKind};
use crate::error::{MatchError, Result};
use crate::seats::UserId;
use crate::state::{Match, Status};
use crate::time::Timestamp;

/// Something that a bot must decide. It names the moment that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BotRequest {
    pub seat: Seat,
    pub level: Level,
    pub task: BotTask,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotTask {
    /// `delay_factor` is how many times the usual delay the bot waits.
    Action {
        seq: u32,
        turn_began: Timestamp,
        delay_factor: u32,
    },
    Draw {
        offer: u32,
    },
}

pub enum BotReply {
    Play(String),
    Accept,
    Decline,
}

impl Match {
    /// An offer comes before a turn, since a move would make it lapse unanswered.
    pub fn bot_request(&self) -> Option<BotRequest> {
        let ask = |seat: Seat, task| Some(BotRequest { seat, level: self.bot_at(seat)?, task });
        let draw = self.offer.as_ref().filter(|offer| offer.kind == OfferKind::Draw);
        let about_offer = draw.and_then(|offer| {
            offer.awaited.iter().find_map(|&seat| ask(seat, BotTask::Draw { offer: offer.id }))
        });
        about_offer.or_else(|| {
            let seat = self.turn().filter(|_| self.status() == Status::Playing)?;
            let (seq, turn_began) = (self.seq(), self.clock.running_since());
            let delay_factor = self.seats[seat].autoplay.map_or(1, Autoplay::delay_factor);
            ask(seat, BotTask::Action { seq, turn_began, delay_factor })
        })
    }

    /// The bot that takes this seat's turns: its own, or the one that stands in for a person.
    pub(crate) fn bot_at(&self, seat: Seat) -> Option<Level> {
        let state = &self.seats[seat];
        state.occupant.bot().or(state.autoplay.map(|_| Level::Easy))
    }

    /// All that the bot is given to answer `request` with.
    pub fn sight_for(&self, request: BotRequest) -> Option<Sight> {
        self.table.as_ref().map(|table| table.sight(request.seat))
    }

    /// All that a bot is given to advise `user` with.
    pub fn sight_for_hint(&self, user: UserId) -> Result<Sight> {
        let seat = self.seat_for_hint(user)?;
        self.table().map(|table| table.sight(seat)).ok_or(MatchError::inconsistent("no deal"))
    }

    pub(crate) fn seat_for_hint(&self, user: UserId) -> Result<Seat> {
        let seat = self.seat_of(Some(user)).filter(|&seat| self.allows_hints(seat));
        let detail = "hints are for someone who plays against bots only";
        let seat = seat.ok_or(MatchError::Forbidden(detail))?;
        self.check_playing()?;
        self.check_turn(seat)?;
        self.check_not_resigned(seat)?;
        Ok(seat)
    }

    pub(crate) fn allows_hints(&self, seat: Seat) -> bool {
        let mut seats = self.seats.iter().enumerate();
        seats.all(|(other, state)| other == seat || state.occupant.bot().is_some())
    }

    /// Takes a bot's reply, unless the match has moved on since the request.
    pub fn take_bot_reply(
        &mut self,
        request: BotRequest,
        reply: BotReply,
        now: Timestamp,
    ) -> Result<()> {
        if self.bot_request() != Some(request) {
            return Ok(());
        }
        let event = match reply {
            BotReply::Play(action) => Event::Action(request.seat, action),
            BotReply::Accept => Event::Accept(request.seat),
            BotReply::Decline => Event::Decline(request.seat),
        };
        self.append(now, Actor::Bot, event)?;
        self.grant_agreed_offer(now)
    }
}
