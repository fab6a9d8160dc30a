//! What a player hears of their match while they are on another screen.

use game_core::Seat;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::change::Change;
use crate::entry::Event;
use crate::seats::UserId;
use crate::state::Match;

/// What has happened that a player should hear of, wherever they are. `rematch` is another's wish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Started,
    YourTurn,
    Offer,
    Rematch,
    Ended,
}

impl Match {
    /// The most that `change`, which has led to the present state, means for `user`.
    pub fn news_for(&self, user: UserId, change: &Change) -> Option<News> {
        if change.ending.is_some() {
            return Some(News::Ended);
        }
        if change.start.is_some() {
            return Some(News::Started);
        }
        let is_theirs = |&seat: &Seat| self.user_at(seat) == Some(user);
        let is_asked = || self.offer.as_ref().is_some_and(|it| it.awaited.iter().any(is_theirs));
        change.entries.iter().rev().find_map(|entry| match &entry.event {
            Event::Rematch(seat, _) if !is_theirs(seat) && self.is_wish_standing(*seat) => {
                Some(News::Rematch)
            }
            Event::Offer(..) => is_asked().then_some(News::Offer),
            event if event.changes_position() || matches!(event, Event::Resume(_)) => {
                self.may_act(user).then_some(News::YourTurn)
            }
            _ => None,
        })
    }
}
