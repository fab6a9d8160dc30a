//! The frames that the server sends. `/asyncapi.json` is generated from them.

use axum::extract::ws::Utf8Bytes;
use game_core::Seat;
use match_core::{MatchSummary, News, Patch, Snapshot};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::base::problem::Problem;
use crate::store::users::User;

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerFrame<'a> {
    /// Answers `hello`.
    Welcome {
        #[schema(required)]
        user: Option<&'a User>,
    },
    /// A watched match. A slow reader may skip states, but always gets the newest.
    State { r#match: &'a Snapshot<'a> },
    /// For a watch that asked for patches: what one action changed, in place of a `state`.
    Patch {
        #[serde(rename = "match")]
        match_id: &'a str,
        #[serde(flatten)]
        patch: &'a Patch,
    },
    /// The request with this `id` is done, and the match is at `seq`.
    Ack { id: Option<&'a Value>, seq: u32 },
    /// Refuses the request with this `id`. The socket stays open.
    Error {
        id: Option<&'a Value>,
        /// Where the error ends a `watch`.
        #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
        match_id: Option<&'a str>,
        #[serde(flatten)]
        problem: &'a Problem,
    },
    /// The queue has found this user a match.
    Matched {
        #[serde(rename = "match")]
        match_id: &'a str,
    },
    /// After `follow`: news of one of the user's matches that this socket does not watch. A slow
    /// reader may miss it.
    Mine { news: News, r#match: &'a MatchSummary },
    /// After `follow`: the user's nickname, avatar, email, role or child mode has changed.
    User { user: &'a User },
    /// After `follow`: the user's notifications, friends, challenges, clubs or tournaments have
    /// changed, so read them again. A slow reader may miss it.
    Notifications,
    /// Table talk in a watched match. A slow reader may miss it.
    Said {
        #[serde(rename = "match")]
        match_id: &'a str,
        #[schema(value_type = u32)]
        seat: Seat,
        /// The id of one of `/phrases`.
        phrase: &'a str,
    },
    /// Answers `ping`.
    Pong,
}

impl From<ServerFrame<'_>> for Utf8Bytes {
    fn from(frame: ServerFrame<'_>) -> Self {
        // Room for most states, so that the text is not moved as it grows.
        let room = match frame {
            ServerFrame::State { .. } => 2560,
            ServerFrame::Patch { .. } => 256,
            _ => 128,
        };
        let mut json = Vec::with_capacity(room);
        serde_json::to_writer(&mut json, &frame).expect("our own types always serialise");
        json.try_into().expect("JSON is UTF-8")
    }
}
