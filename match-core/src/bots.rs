//! What a match asks its bots, and what it does with their answers.

use game_core::{Level, Seat, Sight};

use super::{Actor, Autoplay, Event, Match, OfferKind, Status};
use crate::accounts::UserId;
use crate::problem::{Code, Problem, Result};
use crate::timestamp::Timestamp;

/// Something that a bot must decide. It names the moment that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub seat: Seat,
    pub level: Level,
    pub topic: Topic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// `patience` is how many times the usual delay the bot waits.
    Action {
        seq: u32,
        turn_began: Timestamp,
        patience: u32,
    },
    Draw {
        offer: u32,
    },
}

pub enum Answer {
    Play(String),
    Accept,
    Decline,
}

impl Match {
    /// An offer comes before a turn, since a move would make it lapse unanswered.
    pub fn question_for_bot(&self) -> Option<Question> {
        let ask = |seat: Seat, topic| Some(Question { seat, level: self.bot_at(seat)?, topic });
        let draw = self.offer.as_ref().filter(|offer| offer.kind == OfferKind::Draw);
        let about_offer = draw.and_then(|offer| {
            offer.awaited.iter().find_map(|&seat| ask(seat, Topic::Draw { offer: offer.id }))
        });
        about_offer.or_else(|| {
            let seat = self.turn().filter(|_| self.status() == Status::Playing)?;
            let (seq, turn_began) = (self.seq(), self.clock.running_since());
            let patience = self.seats[seat].autoplay.map_or(1, Autoplay::patience);
            ask(seat, Topic::Action { seq, turn_began, patience })
        })
    }

    /// The bot that takes this seat's turns: its own, or the one that stands in for a person.
    pub(super) fn bot_at(&self, seat: Seat) -> Option<Level> {
        let state = &self.seats[seat];
        state.occupant.bot().or(state.autoplay.map(|_| Level::Easy))
    }

    /// All that the bot is given to answer `question` with.
    pub fn sight_for(&self, question: Question) -> Option<Sight> {
        self.table.as_ref().map(|table| table.sight(question.seat))
    }

    /// All that a bot is given to advise `user` with.
    pub fn sight_for_hint(&self, user: UserId) -> Result<Sight> {
        let seat = self.seat_of(Some(user)).filter(|&seat| self.allows_hints(seat));
        let detail = "hints are for someone who plays against bots only";
        let seat = seat.ok_or_else(|| Code::Forbidden.because(detail))?;
        self.check_not_over()?;
        self.check_playing()?;
        self.check_turn(seat)?;
        self.table().map(|table| table.sight(seat)).ok_or_else(|| Problem::internal("no deal"))
    }

    pub(super) fn allows_hints(&self, seat: Seat) -> bool {
        let mut seats = self.seats.iter().enumerate();
        seats.all(|(other, state)| other == seat || state.occupant.bot().is_some())
    }

    /// Takes a bot's answer, unless the match has moved on since the question.
    pub fn take_answer(
        &mut self,
        question: Question,
        answer: Answer,
        now: Timestamp,
    ) -> Result<()> {
        if self.question_for_bot() != Some(question) {
            return Ok(());
        }
        let event = match answer {
            Answer::Play(action) => Event::Action(question.seat, action),
            Answer::Accept => Event::Accept(question.seat),
            Answer::Decline => Event::Decline(question.seat),
        };
        self.append(now, Actor::Bot, event)?;
        self.grant_agreed_offer(now)
    }
}
