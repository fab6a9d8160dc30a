//! The entries of a match's log. Their names and details are a stored format.

use std::time::Duration;

use game_core::Seat;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};
use utoipa::ToSchema;

use crate::hashes::{CommandKey, DeckHash};
use crate::time::Timestamp;

/// Rises with each new kind of entry, way to store one, or option of a game. A node cannot read the
/// logs of a higher one.
pub const LOG_FORMAT: u32 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Counted from 1. The newest number is the match's `version`.
    pub number: u32,
    pub at: Timestamp,
    pub by: Actor,
    pub event: Event,
    /// If a command with a key made it.
    pub key: Option<CommandKey>,
    /// Under a bank: how much of the time before this entry the server took, and does not charge.
    pub credit_ms: u32,
}

impl Entry {
    /// The time that it gives back to the seat that was to act.
    pub fn credit(&self) -> Option<Duration> {
        match self.event {
            Event::Outage(_, length) => Some(length),
            _ => (self.credit_ms > 0).then(|| Duration::from_millis(self.credit_ms.into())),
        }
    }
}

/// Who made an entry or an action.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, Serialize, Deserialize, ToSchema,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Actor {
    Player,
    Bot,
    Clock,
    /// What follows from other entries, such as the deal once the seats are full.
    Server,
}

/// What one player has offered to the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum OfferKind {
    Draw,
    Pause,
    Undo,
}

/// Why a wish for a rematch no longer stands. It lapses two minutes after its owner has left the
/// table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum WishEnd {
    Withdrawn,
    /// Its owner had left the table.
    Lapsed,
    /// A block or child mode keeps the players apart. The name does not say so, as that is private.
    Unavailable,
    DeckChanged,
}

#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Join(Seat),
    Leave(Seat),
    Start,
    Action(Seat, String),
    /// With the action that the timeout forced, unless it lost the match.
    Timeout(Seat, Option<String>),
    Resign(Seat),
    AutoplayOn(Seat),
    AutoplayOff(Seat),
    Offer(Seat, OfferKind),
    Accept(Seat),
    Decline(Seat),
    /// This seat takes its offer back.
    Withdraw(Seat),
    /// With the time that was left, if there is a clock.
    Pause(Option<Duration>),
    Resume(Seat),
    Draw,
    /// Back to before this seat's last action.
    Undo(Seat),
    /// This seat has had its first help in a match against the ladder.
    Hint(Seat),
    Abort(Option<Seat>),
    /// This seat would like to play again, with this deck in a game that uses a saved one.
    Rematch(Seat, Option<DeckHash>),
    WishEnded(Seat, WishEnd),
    /// With the public id of the rematch.
    NextMatch(String),
    /// The server could not take this seat's move for so long, and gives the time back.
    Outage(Seat, Duration),
}

impl Event {
    pub fn kind(&self) -> &'static str {
        self.into()
    }

    pub fn seat(&self) -> Option<Seat> {
        match *self {
            Self::Join(seat)
            | Self::Leave(seat)
            | Self::Action(seat, _)
            | Self::Timeout(seat, _)
            | Self::Resign(seat)
            | Self::AutoplayOn(seat)
            | Self::AutoplayOff(seat)
            | Self::Offer(seat, _)
            | Self::Accept(seat)
            | Self::Decline(seat)
            | Self::Resume(seat)
            | Self::Undo(seat)
            | Self::Hint(seat)
            | Self::Withdraw(seat)
            | Self::WishEnded(seat, _)
            | Self::Outage(seat, _)
            | Self::Rematch(seat, _) => Some(seat),
            Self::Abort(seat) => seat,
            Self::Start | Self::Pause(_) | Self::Draw | Self::NextMatch(_) => None,
        }
    }

    /// Whether it is one of those that come once the match is over.
    pub fn follows_the_end(&self) -> bool {
        matches!(self, Self::Rematch(..) | Self::WishEnded(..) | Self::NextMatch(_))
    }

    /// Whether it leads to a new position, which is a new frame of the replay.
    pub fn changes_position(&self) -> bool {
        matches!(
            self,
            Self::Start | Self::Action(..) | Self::Timeout(..) | Self::Resign(_) | Self::Undo(_)
        )
    }

    pub fn detail(&self) -> Option<String> {
        match self {
            Self::Action(_, text) | Self::NextMatch(text) => Some(text.clone()),
            Self::Timeout(_, forced) => forced.clone(),
            Self::Offer(_, kind) => Some(<&str>::from(kind).to_owned()),
            Self::Rematch(_, deck) => deck.map(|deck| deck.0.to_string()),
            Self::WishEnded(_, cause) => Some(<&str>::from(cause).to_owned()),
            Self::Pause(left) => left.map(|left| left.as_millis().to_string()),
            Self::Outage(_, length) => Some(length.as_millis().to_string()),
            _ => None,
        }
    }

    /// The inverse of [`Event::kind`], [`Event::seat`] and [`Event::detail`].
    pub fn from_parts(kind: &str, seat: Option<Seat>, detail: Option<String>) -> Option<Self> {
        Some(match kind {
            "join" => Self::Join(seat?),
            "leave" => Self::Leave(seat?),
            "start" => Self::Start,
            "action" => Self::Action(seat?, detail?),
            "timeout" => Self::Timeout(seat?, detail),
            "resign" => Self::Resign(seat?),
            "autoplay_on" => Self::AutoplayOn(seat?),
            "autoplay_off" => Self::AutoplayOff(seat?),
            "offer" => Self::Offer(seat?, detail?.parse().ok()?),
            "accept" => Self::Accept(seat?),
            "decline" => Self::Decline(seat?),
            "pause" => {
                let left_ms = detail.map(|left| left.parse()).transpose().ok()?;
                Self::Pause(left_ms.map(Duration::from_millis))
            }
            "resume" => Self::Resume(seat?),
            "draw" => Self::Draw,
            "undo" => Self::Undo(seat?),
            "hint" => Self::Hint(seat?),
            "abort" => Self::Abort(seat),
            "withdraw" => Self::Withdraw(seat?),
            "rematch" => {
                let deck = detail.map(|deck| deck.parse()).transpose().ok()?;
                Self::Rematch(seat?, deck.map(DeckHash))
            }
            "wish_ended" => Self::WishEnded(seat?, detail?.parse().ok()?),
            "next_match" => Self::NextMatch(detail?),
            "outage" => Self::Outage(seat?, Duration::from_millis(detail?.parse().ok()?)),
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_form_of_every_event_is_fixed() {
        let stored = [
            (Event::Join(1), "join", Some(1), None),
            (Event::Leave(1), "leave", Some(1), None),
            (Event::Start, "start", None, None),
            (Event::Action(0, "a1-b2".into()), "action", Some(0), Some("a1-b2")),
            (Event::Timeout(1, Some("pass".into())), "timeout", Some(1), Some("pass")),
            (Event::Timeout(1, None), "timeout", Some(1), None),
            (Event::Resign(0), "resign", Some(0), None),
            (Event::AutoplayOn(2), "autoplay_on", Some(2), None),
            (Event::AutoplayOff(2), "autoplay_off", Some(2), None),
            (Event::Offer(0, OfferKind::Draw), "offer", Some(0), Some("draw")),
            (Event::Offer(0, OfferKind::Pause), "offer", Some(0), Some("pause")),
            (Event::Offer(1, OfferKind::Undo), "offer", Some(1), Some("undo")),
            (Event::Accept(1), "accept", Some(1), None),
            (Event::Decline(1), "decline", Some(1), None),
            (Event::Pause(Some(Duration::from_millis(1500))), "pause", None, Some("1500")),
            (Event::Pause(None), "pause", None, None),
            (Event::Resume(0), "resume", Some(0), None),
            (Event::Draw, "draw", None, None),
            (Event::Undo(1), "undo", Some(1), None),
            (Event::Hint(1), "hint", Some(1), None),
            (Event::Abort(Some(0)), "abort", Some(0), None),
            (Event::Abort(None), "abort", None, None),
            (Event::Withdraw(1), "withdraw", Some(1), None),
            (Event::Rematch(1, None), "rematch", Some(1), None),
            (Event::Rematch(1, Some(DeckHash(-7))), "rematch", Some(1), Some("-7")),
            (Event::WishEnded(0, WishEnd::Withdrawn), "wish_ended", Some(0), Some("withdrawn")),
            (Event::WishEnded(0, WishEnd::Lapsed), "wish_ended", Some(0), Some("lapsed")),
            (Event::WishEnded(0, WishEnd::Unavailable), "wish_ended", Some(0), Some("unavailable")),
            (
                Event::WishEnded(0, WishEnd::DeckChanged),
                "wish_ended",
                Some(0),
                Some("deck_changed"),
            ),
            (Event::NextMatch("abc".into()), "next_match", None, Some("abc")),
            (Event::Outage(1, Duration::from_secs(3)), "outage", Some(1), Some("3000")),
        ];
        for (event, kind, seat, detail) in stored {
            let detail = detail.map(str::to_owned);
            assert_eq!((event.kind(), event.seat(), event.detail()), (kind, seat, detail.clone()));
            assert_eq!(Event::from_parts(kind, seat, detail), Some(event));
        }
    }
}
