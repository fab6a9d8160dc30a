//! A log as a device keeps it. This is a stored format: `tests/stored/` pins it.

use game_core::{GameId, Level, Seat, Seed, Setup};
use match_core::{
    Entry, Event, Header, Log, Match, Occupant, Player, Terms, TimeControl, Timestamp, UserId,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::refusal::{Refusal, Result};

/// Rises with any change that an earlier release would misread.
const FORMAT: u32 = 3;

/// A match on a device has one user, in every seat that has no bot.
pub const ME: UserId = UserId(1);

/// How that user is shown. The log does not hold it, since a match can be given to an account later.
#[derive(Default, Deserialize)]
pub struct Owner {
    id: String,
    nickname: String,
    /// As text, since a newer server may know more avatars.
    avatar: Option<String>,
}

impl Owner {
    pub fn player(&self) -> Player {
        Player {
            id: ME,
            public_id: self.id.clone(),
            nickname: self.nickname.clone(),
            avatar: self.avatar.as_deref().and_then(|name| name.parse().ok()),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredLog {
    format: u32,
    id: String,
    game: String,
    rules_version: u32,
    match_rules: u32,
    options: Value,
    /// In hexadecimal.
    seed: String,
    pub turn_seconds: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    bank: Option<Bank>,
    pub seats: Vec<StoredSeat>,
    carried_points: Vec<i64>,
    /// Like every time here, in milliseconds since 1970.
    created_at: i64,
    /// When the turn last started over, because the app had not been running.
    pub clock_reset_at: i64,
    entries: Vec<StoredEntry>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Bank {
    seconds: u32,
    increment: u32,
}

impl From<Bank> for TimeControl {
    fn from(Bank { seconds, increment }: Bank) -> Self {
        Self::Bank { seconds, increment }
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredSeat {
    bot: Option<Level>,
    brought: Value,
}

/// The same parts as the server's table of entries has.
#[derive(Serialize, Deserialize)]
struct StoredEntry {
    at: i64,
    by: String,
    kind: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<String>,
}

impl StoredLog {
    /// A log with no entries yet. `brought` has a value for each seat.
    pub fn new(header: &Header, seats: &[Occupant], brought: Vec<Value>) -> Self {
        let setup = &header.terms.setup;
        let seat =
            |(occupant, brought): (&Occupant, _)| StoredSeat { bot: occupant.bot(), brought };
        let bank = match header.terms.time_control {
            TimeControl::Bank { seconds, increment } => Some(Bank { seconds, increment }),
            _ => None,
        };
        Self {
            format: FORMAT,
            bank,
            id: header.public_id.clone(),
            game: setup.game().name().to_owned(),
            rules_version: setup.rules_version(),
            match_rules: header.match_rules,
            options: setup.options().clone(),
            seed: hex::encode(header.seed.expose()),
            turn_seconds: header.terms.time_control.turn_seconds(),
            seats: seats.iter().zip(brought).map(seat).collect(),
            carried_points: header.carried_points.clone(),
            created_at: header.created_at.0,
            clock_reset_at: 0,
            entries: Vec::new(),
        }
    }

    pub fn append(&mut self, entries: &[Entry]) {
        self.entries.extend(entries.iter().map(|Entry { at, by, event, .. }| StoredEntry {
            at: at.0,
            by: <&str>::from(by).to_owned(),
            kind: event.kind().to_owned(),
            seat: event.seat(),
            detail: event.detail(),
        }));
    }

    pub fn entry_count(&self) -> usize {
        self.entries.len()
    }

    /// The latest time that the log knows of.
    pub fn latest(&self) -> Timestamp {
        let last_entry = self.entries.last().map_or(self.created_at, |entry| entry.at);
        Timestamp(last_entry.max(self.clock_reset_at))
    }

    pub fn rebuild(&self, owner: &Owner) -> Result<Match> {
        let mut state = Match::from_log(self.open(owner)?)?;
        state.restart_short_turn(Timestamp(self.clock_reset_at));
        Ok(state)
    }

    pub fn open(&self, owner: &Owner) -> Result<Log> {
        if self.format > FORMAT {
            let detail = format!("the log has format {}; the newest here is {FORMAT}", self.format);
            return Err(Refusal::unreadable(detail));
        }
        let occupant =
            |seat: &StoredSeat| seat.bot.map_or(Occupant::User(owner.player()), Occupant::Bot);
        let entries = (1..).zip(&self.entries).map(|(number, entry)| {
            let unknown = || Refusal::unreadable(format!("entry {number} cannot be read"));
            entry.read(number).ok_or_else(unknown)
        });
        Ok(Log {
            header: self.header()?,
            seats: self.seats.iter().map(occupant).collect(),
            entries: entries.collect::<Result<_>>()?,
        })
    }

    fn header(&self) -> Result<Header> {
        let game = GameId::from_name(&self.game)
            .filter(|game| game.info().seats == self.seats.len())
            .ok_or_else(|| Refusal::unreadable("no game has this name and these seats"))?;
        let setup = Setup::with_rules_version(game, self.rules_version, &self.options)
            .map_err(Refusal::unreadable)?;
        let time_control = self.bank.map_or(TimeControl::PerTurn(self.turn_seconds), Bank::into);
        Ok(Header {
            public_id: self.id.clone(),
            code: String::new(),
            seed: read_seed(&self.seed)
                .ok_or_else(|| Refusal::unreadable("the seed is damaged"))?,
            terms: Terms { offline: true, host: Some(ME), ..Terms::new(setup, time_control) },
            match_rules: self.match_rules,
            brought: self.seats.iter().map(|seat| seat.brought.clone()).collect(),
            carried_points: self.carried_points.clone(),
            challenged: Vec::new(),
            created_at: Timestamp(self.created_at),
        })
    }
}

impl StoredEntry {
    fn read(&self, number: u32) -> Option<Entry> {
        let event = Event::from_parts(&self.kind, self.seat, self.detail.clone())?;
        Some(Entry {
            number,
            at: Timestamp(self.at),
            by: self.by.parse().ok()?,
            event,
            key: None,
            credit_ms: 0,
        })
    }
}

pub fn read_seed(text: &str) -> Option<Seed> {
    let mut bytes = [0; 32];
    hex::decode_to_slice(text, &mut bytes).ok().map(|()| Seed::from_bytes(bytes))
}
