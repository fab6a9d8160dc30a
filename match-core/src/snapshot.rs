//! A match as one person may see it. It is made of views, so it holds no secret before the end.

use game_core::{Level, Seat};
use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::{Match, Occupant, Status};
use crate::accounts::UserId;
use crate::cards::{self, DealtCard};
use crate::timestamp::Timestamp;

/// What a snapshot shows that is not in the log.
pub struct Scene<'a> {
    pub now: Timestamp,
    /// The seated users who are watching.
    pub present: &'a [UserId],
    pub public_url: Option<&'a str>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Match)]
pub struct Snapshot<'a> {
    id: &'a str,
    game: &'static str,
    #[schema(value_type = HashMap<String, Value>)]
    options: &'a Value,
    /// Shown to seated players only.
    #[schema(required)]
    code: Option<&'a str>,
    /// The link for `code`, where the server knows its public address.
    #[schema(required)]
    invite_url: Option<String>,
    public: bool,
    rated: bool,
    /// Whether the queue made the match.
    queued: bool,
    /// The SHA-256 of the seed's 32 bytes, in hexadecimal. It is fixed from the start.
    seed_hash: &'a str,
    /// In hexadecimal, once the match is over.
    #[schema(required)]
    seed: Option<String>,
    /// 0 for no clock.
    turn_seconds: u32,
    /// `waiting`, `playing`, `paused` or `finished`.
    status: &'static str,
    seats: Vec<MatchSeat<'a>>,
    /// The caller's seat, or null for a spectator. On a shared device it follows the turn.
    #[schema(required, value_type = Option<u32>)]
    you: Option<Seat>,
    /// Rises with every stored change. Drop a snapshot with a lower one.
    version: u32,
    /// Rises whenever the position changes. An action names the `seq` that it answers.
    seq: u32,
    /// Null unless the match is playing or paused.
    #[schema(required, value_type = Option<u32>)]
    turn: Option<Seat>,
    /// The seat that moved first; null before the deal.
    #[schema(required, value_type = Option<u32>)]
    first: Option<Seat>,
    /// The time left in this turn; null without a clock.
    #[schema(required)]
    remaining_ms: Option<u64>,
    /// The position, in the game's own form; null before the deal.
    #[serde(skip_serializing_if = "is_written_by_the_game")]
    #[schema(required, value_type = Value)]
    view: (),
    /// Empty unless the caller may act now.
    #[serde(skip_serializing_if = "is_written_by_the_game")]
    #[schema(required, value_type = Vec<String>)]
    legal: (),
    /// Those that the caller may send now.
    commands: Vec<&'static str>,
    /// Whether the caller may ask for hints on their turns.
    hints: bool,
    #[schema(required)]
    offer: Option<Offer>,
    #[schema(required)]
    last: Option<LastAction<'a>>,
    #[schema(required)]
    result: Option<MatchResult>,
    /// The next match's id, once there is one.
    #[schema(required)]
    rematch: Option<&'a str>,
}

/// They are most of a snapshot, so [`Match::write_snapshot`] has them written in place.
fn is_written_by_the_game(_: &()) -> bool {
    true
}

/// Who has a seat. All three are null while it is open.
#[derive(Serialize, ToSchema)]
pub struct SeatSummary {
    #[schema(required)]
    pub user_id: Option<String>,
    #[schema(required)]
    pub nickname: Option<String>,
    /// The bot's level.
    #[schema(required)]
    pub bot: Option<&'static str>,
    /// Present, and true, if this user has been deleted. `user_id` then names nobody.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub deleted: bool,
}

impl From<&Occupant> for SeatSummary {
    fn from(occupant: &Occupant) -> Self {
        Self {
            user_id: occupant.player().map(|player| player.public_id.clone()),
            nickname: occupant.player().map(|player| player.nickname.clone()),
            bot: occupant.bot().map(Level::name),
            deleted: occupant.is_deleted(),
        }
    }
}

#[derive(Serialize, ToSchema)]
struct MatchSeat<'a> {
    #[schema(required)]
    user_id: Option<&'a str>,
    #[schema(required)]
    nickname: Option<&'a str>,
    /// The bot's level.
    #[schema(required)]
    bot: Option<&'static str>,
    /// Present, and true, if this user has been deleted. `user_id` then names nobody.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    deleted: bool,
    /// Whether any socket of this user watches the match. A bot is always connected.
    connected: bool,
    /// Whether the `easy` bot is taking this person's turns.
    autoplay: bool,
    /// Whether this person has resigned a match that the others play on. It counts as a loss.
    resigned: bool,
    timeouts: u32,
    /// The seat's points at this table over all rematches, with this match's once it is over.
    total: i64,
    wants_rematch: bool,
    /// While a match with trades is waiting: the cards that this seat stakes, if the caller may
    /// see them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<DealtCard>>, nullable = false)]
    stake: Option<&'a Value>,
}

#[derive(Serialize, ToSchema)]
struct Offer {
    id: u32,
    /// `draw`, `pause` or `undo`.
    kind: &'static str,
    #[schema(value_type = u32)]
    seat: Seat,
}

#[derive(Serialize, ToSchema)]
pub struct LastAction<'a> {
    #[schema(value_type = u32)]
    pub(super) seat: Seat,
    /// In canonical form.
    pub(super) action: &'a str,
    /// `player`, `bot` or `clock`.
    pub(super) by: &'static str,
    /// What animating it needs, in the game's own form.
    #[schema(value_type = Value)]
    pub(super) effects: &'a RawValue,
}

#[derive(Serialize, ToSchema)]
pub struct MatchResult {
    /// None means a draw.
    #[schema(value_type = Vec<u32>)]
    pub winners: Vec<Seat>,
    pub scores: Vec<i64>,
    /// `rules`, `resignation`, `agreement`, `timeout` or `aborted`.
    pub reason: String,
}

impl Match {
    /// A [`Snapshot`], as JSON.
    pub fn snapshot(&self, user: Option<UserId>, scene: &Scene<'_>) -> String {
        let mut json = Vec::new();
        self.write_snapshot(user, scene, &mut json);
        String::from_utf8(json).expect("JSON is UTF-8")
    }

    pub fn write_snapshot(&self, user: Option<UserId>, scene: &Scene<'_>, json: &mut Vec<u8>) {
        let around = self.describe(user, scene);
        serde_json::to_writer(&mut *json, &around).expect("our own types always serialise");
        let is_playing = self.status() == Status::Playing;
        let may_act = |&seat: &Seat| around.turn == Some(seat) && !self.has_resigned(seat);
        let acting = around.you.filter(|seat| is_playing && may_act(seat));

        // The object is opened again for its last two fields.
        json.pop();
        json.extend_from_slice(br#","view":"#);
        match self.table() {
            Some(table) => table.write_view(self.viewer(user), json),
            None => json.extend_from_slice(b"null"),
        }
        json.extend_from_slice(br#","legal":"#);
        match acting.zip(self.table()) {
            Some((seat, table)) => table.sight(seat).write_legal(json),
            None => json.extend_from_slice(b"[]"),
        }
        json.push(b'}');
    }

    fn describe(&self, user: Option<UserId>, scene: &Scene<'_>) -> Snapshot<'_> {
        let (header, terms) = (&self.header, &self.header.terms);
        let (you, turn, status) = (self.seat_of(user), self.turn(), self.status());
        let code = you.map(|_| header.code.as_str());
        let remaining = turn.and(self.clock.remaining(scene.now));
        Snapshot {
            id: &header.public_id,
            game: terms.setup.game().name(),
            options: terms.setup.options(),
            code,
            invite_url: scene.public_url.zip(code).map(|(url, code)| format!("{url}/join/{code}")),
            public: terms.public,
            rated: terms.rated,
            queued: terms.queued,
            seed_hash: &self.seed_hash,
            seed: (status == Status::Finished).then(|| hex::encode(header.seed.expose())),
            turn_seconds: terms.turn_seconds,
            status: status.name(),
            seats: (0..self.seats.len()).map(|seat| self.describe_seat(seat, you, scene)).collect(),
            you,
            version: self.version,
            seq: self.seq(),
            turn,
            first: self.first,
            remaining_ms: remaining.map(|left| left.as_millis() as u64),
            view: (),
            legal: (),
            commands: you.map(|seat| self.commands(seat)).unwrap_or_default(),
            hints: you.is_some_and(|seat| self.allows_hints(seat)),
            offer: self.offer.as_ref().map(|offer| Offer {
                id: offer.id,
                kind: offer.kind.into(),
                seat: offer.seat,
            }),
            last: self.last_action(),
            result: self.result(),
            rematch: self.next_match.as_deref(),
        }
    }

    pub fn last_action(&self) -> Option<LastAction<'_>> {
        self.history.last_action()
    }

    pub fn result(&self) -> Option<MatchResult> {
        self.outcome.as_ref().map(|outcome| MatchResult {
            winners: outcome.winners.clone(),
            scores: outcome.scores.clone(),
            reason: outcome.reason.name().to_owned(),
        })
    }

    fn describe_seat(&self, seat: Seat, you: Option<Seat>, scene: &Scene<'_>) -> MatchSeat<'_> {
        let state = &self.seats[seat];
        let (player, bot) = (state.occupant.player(), state.occupant.bot());
        let shows_stake = self.status() == Status::Waiting
            && cards::shows_stake(&self.header.terms.setup, you == Some(seat));
        MatchSeat {
            user_id: player.map(|player| player.public_id.as_str()),
            nickname: player.map(|player| player.nickname.as_str()),
            bot: bot.map(Level::name),
            deleted: state.occupant.is_deleted(),
            connected: bot.is_some() || player.is_some_and(|it| scene.present.contains(&it.id)),
            autoplay: state.autoplay.is_some(),
            resigned: self.has_resigned(seat),
            timeouts: state.timeouts,
            total: self.total(seat),
            wants_rematch: state.wished_rematch_at.is_some(),
            stake: self.header.brought.get(seat).filter(|deck| shows_stake && !deck.is_null()),
        }
    }
}
