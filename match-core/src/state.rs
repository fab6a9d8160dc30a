//! The state of a match.
//!
//! [`Match::apply`] is the only way that it changes, for a new entry and a stored one alike, so a
//! match that is rebuilt from its log is the match that was played.

use game_core::{Outcome, Played, Refusal, Seat, Table, Viewer};
use serde::Serialize;
use sha2::{Digest, Sha256};
use strum::{EnumString, IntoStaticStr};
use utoipa::ToSchema;

use crate::autoplay::Autoplay;
use crate::change::Change;
use crate::clock::Clock;
use crate::counting::CalledOff;
use crate::entry::{Actor, Entry, Event};
use crate::error::{MatchError, Result};
use crate::hashes::CommandKey;
use crate::header::Header;
use crate::history::History;
use crate::offers::{EndedOffer, OfferCounts, OfferOutcome, OpenOffer};
use crate::presence::Presence;
use crate::rematch::{RematchFacts, Wish};
use crate::seats::{Occupant, Player, UserId};
use crate::time::Timestamp;

/// How far a match has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = MatchStatus)]
pub enum Status {
    Waiting,
    Playing,
    Paused,
    Finished,
}

impl Status {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

pub struct Match {
    pub(crate) header: Header,
    /// In hexadecimal. Every snapshot shows it, so it is worked out once.
    pub(crate) seed_hash: String,
    pub(crate) seats: Vec<SeatState>,
    pub(crate) awaits_decks: bool,
    /// `None` until the deal.
    pub(crate) table: Option<Table>,
    pub(crate) first: Option<Seat>,
    pub(crate) started_at: Option<Timestamp>,
    pub(crate) ended_at: Option<Timestamp>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) called_off: Option<CalledOff>,
    pub(crate) clock: Clock,
    pub(crate) turn_began_in_autoplay: bool,
    pub(crate) history: History,
    /// Actions and timeouts, whether they stand or not.
    pub(crate) moves: u32,
    pub(crate) undos: u32,
    /// Whether a person has had a hint, an undo or a move by auto-play.
    pub(crate) is_aided: bool,
    pub(crate) offer: Option<OpenOffer>,
    /// The latest, until the next is made.
    pub(crate) ended_offer: Option<EndedOffer>,

    pub(crate) command_keys: Vec<CommandKey>,
    /// That of the command which is being carried out, until its first entry takes it.
    pub(crate) next_key: Option<CommandKey>,
    pub(crate) rematch_facts: RematchFacts,
    pub(crate) next_match: Option<String>,
    pub(crate) version: u32,
    pub(crate) last_entry_at: Timestamp,
    pub(crate) ends_with_action: bool,
    /// What has happened since the last [`Match::step`].
    pub(crate) unsaved: Change,
}

pub(crate) struct SeatState {
    pub(crate) occupant: Occupant,
    pub(crate) autoplay: Option<Autoplay>,
    /// The times that it was switched on since the position last changed.
    pub(crate) autoplay_switches: u32,
    pub(crate) offers: OfferCounts,
    pub(crate) timeouts: u32,
    /// Whether a turn of this seat has been played, by anyone or by a timeout.
    pub(crate) has_had_turn: bool,
    /// Whether its occupant has played one, or has asked auto-play to.
    pub(crate) has_acted: bool,
    /// In any game, whether it goes on or not.
    pub(crate) sent_resignation: bool,
    pub(crate) wish: Wish,
    pub(crate) presence: Presence,
}

impl Match {
    /// A match before its first entry.
    pub(crate) fn new(header: Header, seats: Vec<Occupant>) -> Self {
        let seat = |occupant| SeatState {
            occupant,
            autoplay: None,
            autoplay_switches: 0,
            offers: OfferCounts::default(),
            timeouts: 0,
            has_had_turn: false,
            has_acted: false,
            sent_resignation: false,
            wish: Wish::default(),
            presence: Presence::default(),
        };
        let clock = Clock::new(&header.terms, seats.len());
        Self {
            seats: seats.into_iter().map(seat).collect(),
            seed_hash: hex::encode(Sha256::digest(header.seed.expose())),
            awaits_decks: false,
            table: None,
            first: None,
            started_at: None,
            ended_at: None,
            outcome: None,
            called_off: None,
            clock,
            turn_began_in_autoplay: false,
            history: History::default(),
            moves: 0,
            undos: 0,
            is_aided: false,
            offer: None,
            ended_offer: None,

            command_keys: Vec::new(),
            next_key: None,
            rematch_facts: RematchFacts::default(),
            next_match: None,
            version: 0,
            last_entry_at: header.created_at,
            ends_with_action: false,
            unsaved: Change::default(),
            header,
        }
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn seed_hash(&self) -> &str {
        &self.seed_hash
    }

    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    pub fn seq(&self) -> u32 {
        self.history.seq()
    }

    pub fn status(&self) -> Status {
        if self.outcome.is_some() {
            Status::Finished
        } else if self.table.is_none() {
            Status::Waiting
        } else if self.clock.is_paused() {
            Status::Paused
        } else {
            Status::Playing
        }
    }

    /// The seat that `user` speaks for. On a shared device it follows the turn.
    pub fn seat_of(&self, user: Option<UserId>) -> Option<Seat> {
        let user = user?;
        let is_theirs = |&seat: &Seat| self.user_at(seat) == Some(user);
        self.turn().filter(is_theirs).or_else(|| (0..self.seats.len()).find(is_theirs))
    }

    pub fn viewer(&self, user: Option<UserId>) -> Viewer {
        self.seat_of(user).map_or(Viewer::Spectator, Viewer::Seat)
    }

    /// Shows `player`'s new nickname or avatar. It is no entry, since the log names no users.
    pub fn rename(&mut self, player: &Player) {
        for seat in self.seats.iter_mut().filter(|seat| seat.occupant.user() == Some(player.id)) {
            seat.occupant = Occupant::User(player.clone());
        }
    }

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
        self.follow_clock(entry);
        self.follow_autoplay(entry);
        self.follow_presence(entry);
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

    /// Whether only a last turn, such as the pick of a prize, stands before a known result.
    pub(crate) fn is_decided(&self) -> bool {
        self.table().is_some_and(Table::is_decided)
    }

    pub fn turn(&self) -> Option<Seat> {
        self.table.as_ref()?.turn()
    }

    /// Whether `user` may take a turn now.
    pub fn may_act(&self, user: UserId) -> bool {
        self.may_seat_act(self.seat_of(Some(user)))
    }

    pub(crate) fn may_seat_act(&self, seat: Option<Seat>) -> bool {
        let is_to_act = |seat| self.turn() == Some(seat) && !self.has_resigned(seat);
        self.status() == Status::Playing && seat.is_some_and(is_to_act)
    }

    /// Each seated person, once.
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        let first_seats = (0..self.seats.len())
            .filter(|&seat| self.first_seat_of(self.user_at(seat)) == Some(seat));
        first_seats.filter_map(|seat| self.seats[seat].occupant.player())
    }

    pub(crate) fn first_seat_of(&self, user: Option<UserId>) -> Option<Seat> {
        (0..self.seats.len()).find(|&seat| user.is_some() && self.user_at(seat) == user)
    }

    pub fn user_at(&self, seat: Seat) -> Option<UserId> {
        self.seats[seat].occupant.user()
    }

    pub(crate) fn open_seat(&self) -> Option<Seat> {
        self.seats.iter().position(|seat| seat.occupant == Occupant::Open)
    }
}
