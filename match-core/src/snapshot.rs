//! A match as one person may see it. It is made of views, so it holds no secret before the end.

use game_core::{EndReason, GameId, Json, Level, Seat, Viewer};
use serde::Serialize;
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};
use utoipa::ToSchema;

use crate::challenges::KeptFor;
use crate::commands::Command;
use crate::counting::CalledOff;
use crate::entry::{Actor, OfferKind, WishEnd};
use crate::game_json::written_by;
use crate::ladder::LadderStatus;
use crate::offers::{EndedOffer, OpenOffer};
use crate::schemas;
use crate::seats::{Avatar, Occupant, UserId};
use crate::stakes::DealtCard;
use crate::state::{Match, Status};
use crate::time::{Timestamp, milliseconds};
use crate::time_control::TimeControl;

/// What a snapshot shows that is not in the log.
pub struct SnapshotContext<'a> {
    pub now: Timestamp,
    /// The seated users who are watching.
    pub present: &'a [UserId],
    pub public_url: Option<&'a str>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Match)]
pub struct Snapshot<'a> {
    id: &'a str,
    #[schema(value_type = schemas::GameId)]
    game: GameId,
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
    /// Present, and true, if a club's leader or tournament seated the players.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    in_club: bool,
    /// Present if a tournament paired the players: its id.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    tournament: Option<&'a str>,
    /// The SHA-256 of the seed's 32 bytes, in hexadecimal. It is fixed from the start.
    seed_hash: &'a str,
    /// In hexadecimal, once the match is over.
    #[schema(required)]
    seed: Option<String>,
    /// 0 for no clock, and where there is a `clock`.
    turn_seconds: u32,
    /// Present under a bank, or in a game by the day.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    clock: Option<TimeControl>,
    status: Status,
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
    #[schema(required, value_type = Option<schemas::View>)]
    view: Option<Json>,
    /// Empty unless the caller may act now.
    #[schema(required, value_type = Vec<String>)]
    legal: Json,
    /// Those that the caller may send now.
    commands: Vec<Command>,
    /// Whether the caller may ask for hints on their turns.
    hints: bool,
    /// Present in a match of one person against rungs of the ladder.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    ladder: Option<LadderStatus>,
    #[schema(required)]
    offer: Option<Offer>,
    /// How the latest offer ended. It is absent until one has, and while the next is open.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    ended_offer: Option<EndedOffer>,
    #[schema(required)]
    last: Option<LastAction<'a>>,
    #[schema(required)]
    result: Option<MatchResult>,
    /// Present if the match was aborted, unless the game's own rules did that.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    called_off: Option<CalledOff>,
    /// The next match's id, once there is one.
    #[schema(required)]
    rematch: Option<&'a str>,
}

/// Who has a seat. All three are null while it is open.
#[derive(Serialize, ToSchema)]
pub struct SeatSummary {
    #[schema(required)]
    pub user_id: Option<String>,
    #[schema(required)]
    pub nickname: Option<String>,
    /// The animal that this user has chosen, if they have.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub avatar: Option<Avatar>,
    /// The bot's level.
    #[schema(required, value_type = Option<schemas::BotLevel>)]
    pub bot: Option<Level>,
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
            avatar: occupant.player().and_then(|player| player.avatar),
            bot: occupant.bot(),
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
    /// The animal that this user has chosen, if they have.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    avatar: Option<Avatar>,
    /// The bot's level.
    #[schema(required, value_type = Option<schemas::BotLevel>)]
    bot: Option<Level>,
    /// Present, and true, if this user has been deleted. `user_id` then names nobody.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    deleted: bool,
    /// Present while the seat is open, if only this user may take it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    kept_for: Option<KeptFor>,
    /// Under a bank: the time in it. For the seat to act, that is as the snapshot was made.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    bank_ms: Option<u64>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    wish_ended: Option<WishEnd>,
    /// Present, and true, if the result changed nothing for this person, because they or another
    /// had taken no turn.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    uncounted: bool,
    /// While a match with trades is waiting: the cards that this seat stakes, if the caller may
    /// see them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<DealtCard>>, nullable = false)]
    stake: Option<&'a Value>,
}

#[derive(Serialize, ToSchema)]
struct Offer {
    id: u32,
    kind: OfferKind,
    #[schema(value_type = u32)]
    seat: Seat,
    /// For an undo: how many actions it would take back.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    actions: Option<usize>,
}

#[derive(Serialize, ToSchema)]
pub struct LastAction<'a> {
    #[schema(value_type = u32)]
    pub(crate) seat: Seat,
    /// In canonical form.
    pub(crate) action: &'a str,
    pub(crate) by: Actor,
    /// What animating it needs, in the game's own form.
    #[schema(value_type = schemas::Effects)]
    pub(crate) effects: &'a RawValue,
}

#[derive(Serialize, ToSchema)]
pub struct MatchResult {
    /// None means a draw.
    #[schema(value_type = Vec<u32>)]
    pub winners: Vec<Seat>,
    pub scores: Vec<i64>,
    #[schema(value_type = schemas::ResultReason)]
    pub reason: EndReason,
}

impl Match {
    /// The match as `user` may see it. Whoever has no seat sees it as a spectator.
    pub fn snapshot(&self, user: Option<UserId>, context: &SnapshotContext<'_>) -> Snapshot<'_> {
        let (header, terms) = (&self.header, &self.header.terms);
        let (you, turn, status) = (self.seat_of(user), self.turn(), self.status());
        let viewer = you.map_or(Viewer::Spectator, Viewer::Seat);
        let code = you.map(|_| header.code.as_str());
        let remaining = turn.and(self.clock.remaining(context.now));
        Snapshot {
            id: &header.public_id,
            game: terms.setup.game(),
            options: terms.setup.options(),
            code,
            invite_url: context
                .public_url
                .zip(code)
                .map(|(url, code)| format!("{url}/join/{code}")),
            public: terms.public,
            rated: terms.rated,
            queued: terms.queued,
            in_club: terms.club.is_some(),
            tournament: terms.tournament.as_deref(),
            seed_hash: &self.seed_hash,
            seed: (status == Status::Finished).then(|| hex::encode(header.seed.expose())),
            turn_seconds: terms.time_control.turn_seconds(),
            clock: terms.time_control.clock(),
            status,
            seats: (0..self.seats.len())
                .map(|seat| self.describe_seat(seat, you, context))
                .collect(),
            you,
            version: self.version,
            seq: self.seq(),
            turn,
            first: self.first,
            remaining_ms: remaining.map(milliseconds),
            view: self.table().map(|table| written_by(|json| table.write_view(viewer, json))),
            legal: self.legal_actions(you),
            commands: self.commands_of(you, context.now),
            hints: you.is_some_and(|seat| self.allows_hints(seat)),
            ladder: self.ladder_status(),
            offer: self.offer.as_ref().map(|offer| self.describe_offer(offer)),
            ended_offer: self.ended_offer,
            last: self.last_action(),
            result: self.result(),
            called_off: self.called_off,
            rematch: self.next_match.as_deref(),
        }
    }

    fn describe_offer(&self, &OpenOffer { id, kind, seat, .. }: &OpenOffer) -> Offer {
        let table = self.table().filter(|_| kind == OfferKind::Undo);
        Offer { id, kind, seat, actions: table.and_then(|table| table.actions_to_undo(seat).ok()) }
    }

    pub(crate) fn commands_of(&self, you: Option<Seat>, now: Timestamp) -> Vec<Command> {
        you.map(|seat| self.commands(seat, now)).unwrap_or_default()
    }

    fn legal_actions(&self, you: Option<Seat>) -> Json {
        match you.filter(|_| self.may_seat_act(you)).zip(self.table()) {
            Some((seat, table)) => written_by(|json| table.sight(seat).write_legal(json)),
            None => to_raw_value(&[(); 0]).expect("an empty list serialises"),
        }
    }

    pub(crate) fn last_action(&self) -> Option<LastAction<'_>> {
        self.history.last_action()
    }

    pub fn result(&self) -> Option<MatchResult> {
        self.outcome.as_ref().map(|outcome| MatchResult {
            winners: outcome.winners.clone(),
            scores: outcome.scores.clone(),
            reason: outcome.reason,
        })
    }

    fn describe_seat(
        &self,
        seat: Seat,
        you: Option<Seat>,
        context: &SnapshotContext<'_>,
    ) -> MatchSeat<'_> {
        let state = &self.seats[seat];
        let (player, bot) = (state.occupant.player(), state.occupant.bot());

        MatchSeat {
            user_id: player.map(|player| player.public_id.as_str()),
            nickname: player.map(|player| player.nickname.as_str()),
            avatar: player.and_then(|player| player.avatar),
            bot,
            deleted: state.occupant.is_deleted(),
            kept_for: self.kept_for(seat),
            bank_ms: self.bank_ms(seat, context.now),
            connected: bot.is_some() || player.is_some_and(|it| context.present.contains(&it.id)),
            autoplay: state.autoplay.is_some(),
            resigned: self.has_resigned(seat),
            timeouts: state.timeouts,
            total: self.total_points(seat),
            wants_rematch: state.wish.stands,
            wish_ended: state.wish.ended,
            uncounted: self.is_uncounted(seat),
            stake: self.visible_stake(seat, you).filter(|_| self.status() == Status::Waiting),
        }
    }
}
