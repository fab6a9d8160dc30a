//! What each entry does to a match.
//!
//! [`Match::apply`] is the only way that the state changes, for a new entry and a stored one alike,
//! so a match that is rebuilt from its log is the match that was played.

use game_core::{Outcome, Played, Refusal, Seat, Table};

use crate::autoplay::Autoplay;
use crate::entry::{Actor, Entry, Event};
use crate::error::{MatchError, Result};
use crate::header::Header;
use crate::offers::{OfferCounts, OfferOutcome};
use crate::state::Match;
use crate::time::Timestamp;

impl Match {
    /// Moves the state on by one entry. It asks only the game, which may refuse the entry and then
    /// changes nothing. Whether the match allows the entry is for [`Match::check_allowed`] to say.
    pub(crate) fn apply(&mut self, entry: &Entry) -> Result<()> {
        let has_its_seat = entry.event.seat().is_none_or(|seat| seat < self.seats.len());
        if entry.number != self.version + 1 || !has_its_seat {
            return Err(MatchError::inconsistent(format!(
                "entry {} is out of place",
                entry.number
            )));
        }
        match &entry.event {
            Event::Join(_) | Event::Leave(_) => {}
            Event::AutoplayOff(_) | Event::Resume(_) | Event::Outage(..) => {}
            Event::Start => self.deal(entry.at)?,
            Event::Action(seat, action) => {
                let played = self.at_table(|table| table.play(action))?;
                let state = &mut self.seats[*seat];
                self.is_aided |= entry.by == Actor::Bot && state.occupant.user().is_some();
                state.has_acted |=
                    entry.by == Actor::Player || state.autoplay == Some(Autoplay::Asked);
                self.position_changed(entry, Some(played));
            }
            Event::Timeout(seat, forced) => {
                let played = self.at_table(|table| table.time_out(forced.as_deref()))?;
                self.seats[*seat].timeouts += 1;
                self.position_changed(entry, played);
            }
            Event::Resign(seat) => {
                self.at_table(|table| table.resign(*seat))?;
                self.seats[*seat].sent_resignation = true;
                self.position_changed(entry, None);
            }
            &Event::AutoplayOn(seat) => self.seats[seat].autoplay_switches += 1,
            &Event::Offer(seat, kind) => self.open_offer(entry.number, seat, kind),
            Event::Accept(seat) => {
                if let Some(offer) = &mut self.offer {
                    offer.awaited.retain(|awaited| awaited != seat);
                }
            }
            Event::Decline(_) => self.close_offer(OfferOutcome::Declined),
            Event::Withdraw(_) => self.close_offer(OfferOutcome::Withdrawn),
            Event::Pause(_) => self.close_offer(OfferOutcome::Accepted),
            Event::Draw => {
                self.at_table(Table::agree_draw)?;
                self.close_offer(OfferOutcome::Accepted);
            }
            &Event::Undo(seat) => {
                let actions = self.at_table(|table| table.undo(seat))?;
                self.history.take_back(actions);
                self.undos += 1;
                self.is_aided = true;
                self.close_offer(OfferOutcome::Accepted);
                self.position_changed(entry, None);
            }
            Event::Hint(_) => self.is_aided = true,
            &Event::Abort(seat) => self.abort(entry.by, seat)?,
            &Event::Rematch(seat, deck) => self.make_wish(seat, deck),
            &Event::WishEnded(seat, cause) => self.end_wish(seat, cause),
            Event::NextMatch(id) => self.next_match = Some(id.clone()),
        }
        self.apply_to_clock(entry);
        self.apply_to_autoplay(entry);
        self.apply_to_presence(entry);
        if self.outcome.is_some() {
            self.ended_at.get_or_insert(entry.at);
            self.close_offer(OfferOutcome::Lapsed);
        }
        self.command_keys.extend(entry.key);
        self.version = entry.number;
        self.last_entry_at = entry.at;
        self.ends_with_action = matches!(entry.event, Event::Action(..));
        Ok(())
    }

    fn deal(&mut self, at: Timestamp) -> Result<()> {
        let Header { terms, seed, brought, .. } = &self.header;
        let table = terms.setup.deal(seed, brought);
        let table = table.map_err(|error| MatchError::inconsistent(error.to_string()))?;
        self.first = table.turn();
        self.table = Some(table);
        self.started_at = Some(at);
        Ok(())
    }

    fn abort(&mut self, by: Actor, seat: Option<Seat>) -> Result<()> {
        match self.table {
            Some(_) => self.at_table(Table::abort)?,
            None => self.outcome = Some(Outcome::never_dealt(self.seats.len())),
        }
        self.called_off = Some(self.why_called_off(by, seat));
        Ok(())
    }

    fn at_table<T>(&mut self, step: impl FnOnce(&mut Table) -> Result<T, Refusal>) -> Result<T> {
        let table =
            self.table.as_mut().ok_or_else(|| MatchError::inconsistent("nothing is dealt yet"))?;
        let result = step(table)?;
        self.outcome = table.outcome();
        Ok(result)
    }

    fn position_changed(&mut self, entry: &Entry, played: Option<Played>) {
        if let Some(played) = &played {
            self.seats[played.seat].has_had_turn = true;
            if !self.header.terms.setup.allows_undo() {
                self.history.forget_actions();
            }
        }
        self.history.advance(entry.by, played.as_ref());
        self.moves += u32::from(matches!(entry.event, Event::Action(..) | Event::Timeout(..)));
        self.close_offer(OfferOutcome::Lapsed);
        for seat in &mut self.seats {
            seat.offers = OfferCounts::default();
            seat.autoplay_switches = 0;
        }
    }
}
