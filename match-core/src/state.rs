//! The state of a match, and the simplest questions about it.

use game_core::{Outcome, Seat, Table, Viewer};
use serde::Serialize;
use sha2::{Digest, Sha256};
use strum::{EnumString, IntoStaticStr};
use utoipa::ToSchema;

use crate::autoplay::Autoplay;
use crate::change::Change;
use crate::clock::Clock;
use crate::counting::CalledOff;
use crate::hashes::CommandKey;
use crate::header::Header;
use crate::history::History;
use crate::offers::{EndedOffer, OfferCounts, OpenOffer};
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
