//! The frames that each side sends. [`description`](super::description) is generated from them.

use axum::extract::ws::Utf8Bytes;
use game_core::Seat;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::{EnumIter, EnumMessage, EnumString, IntoStaticStr};
use utoipa::ToSchema;

use crate::accounts::User;
use crate::matches::Snapshot;
use crate::problem::Problem;

/// The `type` of a client's frame.
#[derive(Clone, Copy, EnumIter, EnumMessage, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Incoming {
    /// Comes first, and again to renew the token. The answer is `welcome`.
    Hello,
    /// Asks for a match's `state`, at once and at every change, and for its table talk.
    Watch,
    /// Ends a watch. There is no answer.
    Unwatch,
    /// Takes a turn. The answer is `ack`, once it is durable.
    Act,
    /// Sends one of the match's `commands`. The answer is `ack`.
    Command,
    /// Says a phrase at the table. The answer is `ack`.
    Say,
    /// Keeps the socket open; send it every 15 s. The answer is `pong`.
    Ping,
}

#[derive(Deserialize, ToSchema)]
pub struct Hello {
    /// An access token, or null to watch without signing in.
    pub token: Option<String>,
}

#[derive(Deserialize, ToSchema)]
pub struct About {
    /// A match's id.
    pub r#match: String,
}

/// An `act` that is spelled as programs spell it. Most frames are, and this reads one with a
/// fraction of the work. Whatever it cannot read takes the forgiving way.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlainAct<'a> {
    r#type: &'a str,
    pub id: Option<Value>,
    pub r#match: &'a str,
    pub seq: u32,
    pub action: &'a str,
}

impl<'a> PlainAct<'a> {
    pub fn read(frame: &'a str) -> Option<Self> {
        // Serde would take a list for the fields too.
        let act = frame.starts_with('{').then(|| serde_json::from_str::<Self>(frame).ok())?;
        act.filter(|act| act.r#type == "act")
    }
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Outgoing<'a> {
    /// Answers `hello`.
    Welcome {
        #[schema(required)]
        user: Option<&'a User>,
    },
    /// A watched match. A slow reader may skip states, but always gets the newest.
    // Only its description is used; `state_frame` writes it.
    State { r#match: &'a Snapshot<'a> },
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

impl From<Outgoing<'_>> for Utf8Bytes {
    fn from(frame: Outgoing<'_>) -> Self {
        serde_json::to_string(&frame).expect("our own types always serialise").into()
    }
}

/// [`Outgoing::State`], around the JSON that `write_match` appends.
pub fn state_frame(write_match: impl FnOnce(&mut Vec<u8>)) -> Utf8Bytes {
    // Room for most, so that the text is not moved as it grows.
    let mut json = Vec::with_capacity(2560);
    json.extend_from_slice(br#"{"type":"state","match":"#);
    write_match(&mut json);
    json.push(b'}');
    json.try_into().expect("JSON is UTF-8")
}
