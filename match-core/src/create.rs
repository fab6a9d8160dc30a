//! Creating a match.

use game_core::{GameId, Level, Seat, Setup};
use strum::IntoStaticStr;

use crate::error::{MatchError, Result};
use crate::hashes::DeckHash;
use crate::header::{FreshIds, Header, Terms};
use crate::seats::{Occupant, Player, UserId};
use crate::time::Timestamp;
use crate::time_control::TimeControl;

/// For a match between people whose creator names no clock.
pub const DEFAULT_TIME: TimeControl = TimeControl::PerTurn(30);

/// What a user asks for. Its text is in lower case, without spaces around it.
pub struct MatchPlan {
    pub setup: Setup,
    /// In seat order: `me`, `open`, a bot such as `bot:easy`, or a friend as `user:ID`.
    pub seats: Vec<String>,
    /// Those whom `seats` names as `user:ID`, with their seats.
    pub challenged: Vec<(Seat, Player)>,
    /// `None` gives a clock only to a match that others will join.
    pub time_control: Option<TimeControl>,
    pub public: bool,
    pub rated: bool,
    /// The deck that the user believes that they have.
    pub shown_deck: Option<DeckHash>,
}

impl MatchPlan {
    pub fn new(setup: Setup, seats: Vec<String>) -> Self {
        Self {
            setup,
            seats,
            challenged: Vec::new(),
            time_control: None,
            public: false,
            rated: false,
            shown_deck: None,
        }
    }
}

/// A match that is about to be stored.
pub struct NewMatch {
    pub header: Header,
    pub seats: Vec<Occupant>,
    pub origin: Origin,
    /// Whose request creates it, and hears if it cannot be stored.
    pub asked_by: Option<UserId>,
    /// The decks that users agreed to play with. If one has changed since, the match is not stored.
    pub shown_decks: Vec<(UserId, DeckHash)>,
}

/// How a match came about, for statistics.
#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Origin {
    /// One user against bots.
    Bots,
    /// People who share one device.
    Device,
    /// Open seats, filled by code.
    Invite,
    /// Open seats, listed in the lobby.
    Lobby,
    /// With seats that are kept for friends.
    Challenge,
    Queue,
    /// Seated by a club's leader.
    Club,
    Tournament,
    Rematch,
    /// Played on a device with no network, and sent afterwards.
    Offline,
}

impl NewMatch {
    pub fn hosted_by(
        host: &Player,
        plan: MatchPlan,
        ids: FreshIds,
        now: Timestamp,
    ) -> Result<Self> {
        let MatchPlan { setup, seats, challenged, time_control, public, rated, shown_deck } = plan;
        let seats = read_seats(setup.game(), &seats, host, &challenged)?;
        let open_seats = seats.iter().filter(|seat| **seat == Occupant::Open).count();
        let usual_time = if open_seats > 0 { DEFAULT_TIME } else { TimeControl::NONE };
        let time_control = time_control.unwrap_or(usual_time).checked()?;
        // The lobby has no use for a table at which every seat is spoken for.
        let public = public && (challenged.is_empty() || open_seats > challenged.len());
        let origin = if !challenged.is_empty() {
            Origin::Challenge
        } else if open_seats > 0 {
            if public { Origin::Lobby } else { Origin::Invite }
        } else if seats.iter().any(|seat| seat.bot().is_some()) {
            Origin::Bots
        } else {
            Origin::Device
        };
        let terms = Terms { public, rated, host: Some(host.id), ..Terms::new(setup, time_control) };
        let shown_decks = shown_deck.map(|deck| (host.id, deck)).into_iter().collect();
        let header = Header { challenged, ..Header::new(terms, ids, now) };
        Ok(Self { header, seats, origin, asked_by: Some(host.id), shown_decks })
    }

    /// For people whom the queue has brought together. `players` are in seat order.
    pub fn from_queue(
        setup: Setup,
        players: Vec<Player>,
        rated: bool,
        ids: FreshIds,
        now: Timestamp,
    ) -> Self {
        let terms = Terms { rated, queued: true, ..Terms::new(setup, DEFAULT_TIME) };
        let seats = players.into_iter().map(Occupant::User).collect();
        Self::arranged(Header::new(terms, ids, now), seats, Origin::Queue)
    }

    /// For players who did not ask for this very match.
    pub fn arranged(header: Header, seats: Vec<Occupant>, origin: Origin) -> Self {
        Self { header, seats, origin, asked_by: None, shown_decks: Vec::new() }
    }
}

/// The level called `name`, if `game` has a bot for it. `field` is where the request named it.
pub fn bot_level(game: GameId, name: &str, field: &'static str) -> Result<Level> {
    let info = game.info();
    let levels = [info.bot_levels, info.ladder].concat();
    levels.iter().copied().find(|level| level.name() == name).ok_or_else(|| {
        let names: Vec<&str> = levels.iter().map(|level| level.name()).collect();
        let detail = format!("{name:?} is not among this game's bot levels {names:?}");
        MatchError::Invalid { field, detail }
    })
}

fn read_seats(
    game: GameId,
    names: &[String],
    me: &Player,
    challenged: &[(Seat, Player)],
) -> Result<Vec<Occupant>> {
    let invalid = |detail: String| MatchError::Invalid { field: "seats", detail };
    let info = game.info();
    if names.len() != info.seats {
        return Err(invalid(format!("{game} has {} seats, not {}", info.seats, names.len())));
    }
    let read = |(seat, name): (Seat, &String)| match name.as_str() {
        "me" => Ok(Occupant::User(me.clone())),
        "open" => Ok(Occupant::Open),
        _ if challenged.iter().any(|&(kept, _)| kept == seat) => Ok(Occupant::Open),
        other => match other.strip_prefix("bot:") {
            Some(level) => bot_level(game, level.trim(), "seats").map(Occupant::Bot),
            None => {
                Err(invalid(format!("{name:?} is not me, open, user:ID or a bot such as bot:easy")))
            }
        },
    };
    let seats: Vec<Occupant> = names.iter().enumerate().map(read).collect::<Result<_>>()?;
    match seats.iter().filter_map(Occupant::user).count() {
        0 => Err(invalid("one seat must be \"me\"".to_owned())),
        1 => Ok(seats),
        mine if mine == seats.len() && info.shared_device => Ok(seats),
        _ => Err(invalid(format!("in {game} only one seat may be \"me\""))),
    }
}
