//! What people ask of a match. A refused request changes nothing.

use game_core::Seat;
use serde::{Deserialize, Serialize};

use crate::commands::{Command, CommandRequest};
use crate::entry::{Actor, Event};
use crate::error::{MatchError, Result};
use crate::hashes::{CommandKey, DeckHash};
use crate::seats::{Occupant, Player};
use crate::state::{Match, Status};
use crate::time::Timestamp;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Join {
        has_code: bool,
        /// The deck that the sender believes that they have.
        #[serde(skip_serializing_if = "Option::is_none")]
        shown_deck: Option<DeckHash>,
    },
    Act {
        seq: u32,
        action: String,
    },
    Command(CommandRequest),
    /// The player is about to be shown a hint.
    Hint,
    /// The player will not take the seat that is kept for them.
    Decline,
    /// The player has been banned, or taken from the table by a leader or an organiser. Only the
    /// server sends this.
    Expel,
}

impl Request {
    pub fn is_rematch(&self) -> bool {
        matches!(self, Self::Command(request) if request.command == Command::Rematch)
    }
}

impl Match {
    /// Carries out `request`, and gives the `seq` to acknowledge it with.
    pub fn handle(&mut self, player: &Player, request: &Request, now: Timestamp) -> Result<u32> {
        let seated = self.seat_of(Some(player.id));
        let seat = || seated.ok_or(MatchError::Forbidden("you have no seat here"));
        match request {
            Request::Join { .. } if seated.is_some() => {}
            &Request::Join { has_code, shown_deck } => {
                self.join(player, has_code, shown_deck, now)?
            }
            Request::Act { seq, action } => {
                self.act(seat()?, *seq, action, now)?;
                return Ok(seq + 1);
            }
            Request::Hint => self.note_hint(player.id, now)?,
            Request::Decline => self.decline_challenge(player.id, now)?,
            Request::Expel => self.expel(seat()?, now)?,
            Request::Command(request) => {
                let key = request.key.as_deref().map(|key| CommandKey::of(player.id, key));
                // Before the seat is asked for, as the command may have been to leave it.
                if !key.is_some_and(|key| self.command_keys.contains(&key)) {
                    self.new_command(seat()?, request, key, now)?;
                }
            }
        }
        Ok(self.seq())
    }

    /// An administrator ends the match, whoever sits in it and whatever is at stake.
    pub fn call_off(&mut self, now: Timestamp) -> Result<u32> {
        self.append(now, Actor::Server, Event::Abort(None))?;
        Ok(self.seq())
    }

    /// Takes the person in `seat` out of the match, at no cost to the others.
    fn expel(&mut self, seat: Seat, now: Timestamp) -> Result<()> {
        let owes_prize = self.is_decided() && self.turn() != Some(seat);
        match self.status() {
            Status::Waiting => self.command(seat, &Command::Leave.into(), now),
            Status::Finished => Ok(()),
            // The others need nothing more of them, and keep what they are winning.
            _ if owes_prize || self.has_resigned(seat) => Ok(()),
            _ => self.call_off(now).map(drop),
        }
    }

    fn join(
        &mut self,
        player: &Player,
        has_code: bool,
        shown_deck: Option<DeckHash>,
        now: Timestamp,
    ) -> Result<()> {
        let kept = self.seat_kept_for(player.id);
        if kept.is_none() && !has_code && !self.header.terms.public {
            return Err(MatchError::Forbidden("this table is private; join it with its code"));
        }
        self.check_not_over()?;
        let seat = kept.or_else(|| self.free_seat()).ok_or(MatchError::Full)?;
        self.check_log_has_room()?;
        self.reseat(now, seat, Occupant::User(player.clone()), shown_deck)
    }

    fn act(&mut self, seat: Seat, seq: u32, action: &str, now: Timestamp) -> Result<()> {
        if self.is_retry(seat, seq, action) {
            return Ok(());
        }
        self.check_playing()?;
        if seq != self.seq() {
            return Err(self.stale());
        }
        // These are checked again with the entry, but must come before an unreadable action's refusal.
        self.check_turn(seat)?;
        self.check_not_resigned(seat)?;
        let action = self.header.terms.setup.exact(action)?;
        self.append(now, Actor::Player, Event::Action(seat, action))
    }

    fn is_retry(&self, seat: Seat, seq: u32, action: &str) -> bool {
        let Some((answered_by, answer)) = self.history.answer_to(seq) else {
            return false;
        };
        let is_same = self.header.terms.setup.canonical(action).is_ok_and(|it| answer == it);
        is_same && self.user_at(answered_by) == self.user_at(seat)
    }

    fn new_command(
        &mut self,
        seat: Seat,
        request: &CommandRequest,
        key: Option<CommandKey>,
        now: Timestamp,
    ) -> Result<()> {
        self.check_command_is_fresh(request)?;
        self.next_key = key;
        let done = self.command(seat, request, now);
        self.next_key = None;
        done
    }

    fn check_command_is_fresh(&self, request: &CommandRequest) -> Result<()> {
        let &CommandRequest { command, seq, offer, .. } = request;
        if !matches!(command, Command::Rematch | Command::Withdraw) {
            self.check_not_over()?;
        }
        if seq.is_some_and(|seq| seq != self.seq()) {
            return Err(self.stale());
        }
        let names_offer = matches!(command, Command::Accept | Command::Decline | Command::Withdraw);
        let pending = self.offer.as_ref().map(|offer| offer.id);
        if names_offer && offer.is_some() && offer != pending {
            return Err(MatchError::Stale("that offer is no longer open".into()));
        }
        Ok(())
    }

    fn stale(&self) -> MatchError {
        MatchError::Stale(format!("the match is at seq {}", self.seq()).into())
    }
}
