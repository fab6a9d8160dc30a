//! A match in outline, for lists.

use game_core::Seat;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::challenges::KeptFor;
use crate::schemas;
use crate::seats::UserId;
use crate::snapshot::{MatchResult, SeatSummary};
use crate::stakes::DealtCard;
use crate::state::{Match, Status};
use crate::time::Timestamp;
use crate::time_control::TimeControl;

/// What a match is, short of its id, which would let one watch it.
#[derive(Serialize, ToSchema)]
pub struct Invite {
    #[schema(value_type = schemas::GameId)]
    pub game: String,
    pub status: Status,
    #[schema(value_type = HashMap<String, Value>)]
    pub options: Value,
    pub turn_seconds: i64,
    /// Present under a bank, or in a game by the day.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub clock: Option<TimeControl>,
    pub seats: Vec<ListedSeat>,
}

#[derive(Serialize, ToSchema)]
pub struct ListedSeat {
    #[serde(flatten)]
    pub who: SeatSummary,
    /// Present while the seat is open, if only this user may take it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub kept_for: Option<KeptFor>,
    /// Once the match is over: whether this person resigned, and the others played on.
    pub resigned: bool,
    /// Present, and true, if the result changed nothing for this person, because they or another
    /// had taken no turn.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub uncounted: bool,
    /// In a live match with trades: the cards that this seat stakes, if the caller may see them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<DealtCard>>, nullable = false)]
    pub stake: Option<Value>,
}

#[derive(Serialize, ToSchema)]
pub struct MatchSummary {
    pub id: String,
    #[serde(flatten)]
    pub table: Invite,
    pub rated: bool,
    /// Whether it was played on a device, which sent it afterwards.
    pub offline: bool,
    /// Present, and true, if a club's leader or tournament seated the players.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub in_club: bool,
    /// Present if a tournament paired the players: its id.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub tournament: Option<String>,
    /// The caller's seat; the first one on a shared device.
    #[schema(required, value_type = Option<u32>)]
    pub you: Option<Seat>,
    /// Whether the caller may act now.
    pub your_turn: bool,
    /// In a running game by the day, in which the caller has a seat: when the turn runs out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime, nullable = false)]
    pub deadline: Option<Timestamp>,
    /// The public id of the user who created the match.
    #[serde(skip)]
    pub host: Option<String>,
    #[schema(required)]
    pub result: Option<MatchResult>,
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Timestamp,
    #[schema(required, value_type = Option<String>, format = DateTime)]
    pub started_at: Option<Timestamp>,
    #[schema(required, value_type = Option<String>, format = DateTime)]
    pub ended_at: Option<Timestamp>,
}

impl MatchSummary {
    /// In seat order: nicknames, and the other seats as `POST /matches` names them.
    pub fn names(&self) -> Vec<String> {
        let name = |ListedSeat { who, .. }: &ListedSeat| match (&who.nickname, who.bot) {
            (Some(nickname), _) => nickname.clone(),
            (None, Some(level)) => format!("bot:{}", level.name()),
            (None, None) => "open".to_owned(),
        };
        self.table.seats.iter().map(name).collect()
    }
}

impl Match {
    pub fn summary(&self, user: UserId) -> MatchSummary {
        let (header, terms) = (&self.header, &self.header.terms);
        let (you, is_over) = (self.first_seat_of(Some(user)), self.outcome.is_some());
        let listed = |seat: Seat| ListedSeat {
            who: (&self.seats[seat].occupant).into(),
            kept_for: self.kept_for(seat),
            resigned: is_over && self.has_resigned(seat),
            uncounted: self.is_uncounted(seat),
            stake: self.visible_stake(seat, you).filter(|_| !is_over).cloned(),
        };
        let host = self.players().find(|player| Some(player.id) == terms.host);
        MatchSummary {
            id: header.public_id.clone(),
            table: Invite {
                game: terms.setup.game().name().to_owned(),
                status: self.status(),
                options: terms.setup.options().clone(),
                turn_seconds: terms.time_control.turn_seconds().into(),
                clock: terms.time_control.clock(),
                seats: (0..self.seats.len()).map(listed).collect(),
            },
            rated: terms.rated,
            offline: terms.offline,
            in_club: terms.club.is_some(),
            tournament: terms.tournament.clone(),
            you,
            your_turn: self.may_act(user),
            deadline: self.slow_deadline(),
            host: host.map(|player| player.public_id.clone()),
            result: self.result(),
            created_at: header.created_at,
            started_at: self.started_at,
            ended_at: self.ended_at,
        }
    }
}
