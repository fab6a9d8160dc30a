//! The frames that a client sends.

use serde::Deserialize;
use serde_json::Value;
use strum::{EnumIter, EnumMessage, EnumString, IntoEnumIterator, IntoStaticStr};
use utoipa::ToSchema;

use crate::base::problem::{Code, Result};
use crate::base::text;

/// The `type` of a client's frame.
#[derive(Clone, Copy, EnumIter, EnumMessage, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ClientFrameType {
    /// Comes first, and again to renew the token. The answer is `welcome`.
    Hello,
    /// Asks for a match's `state`, at once and at every change, and for its table talk.
    Watch,
    /// Ends a watch. There is no answer.
    Unwatch,
    /// Asks for a `mine` frame whenever one of the user's matches that this socket does not watch
    /// starts, comes to their turn, gets an offer or a wish for a rematch, or ends; for a `user`
    /// frame when the account changes; and for a `notifications` frame when those do. There is no
    /// answer.
    Follow,
    /// Takes a turn. The answer is `ack`, once it is durable.
    Act,
    /// Sends one of the match's `commands`. The answer is `ack`.
    Command,
    /// Says a phrase at the table. The answer is `ack`.
    Say,
    /// Keeps the socket open; send it every 15 s. The answer is `pong`.
    Ping,
}

impl ClientFrameType {
    pub fn of(frame: &Value) -> Result<Self> {
        text::fold(frame["type"].as_str().unwrap_or_default()).parse().map_err(|_| {
            let kinds: Vec<&str> = Self::iter().map(Into::into).collect();
            Code::Malformed.because(format!("a frame's `type` is one of {kinds:?}"))
        })
    }
}

#[derive(Deserialize, ToSchema)]
pub struct Hello {
    /// An access token, or null to watch without signing in.
    pub token: Option<String>,
}

#[derive(Deserialize, ToSchema)]
pub struct MatchRef {
    /// A match's id.
    pub r#match: String,
}

#[derive(Deserialize, ToSchema)]
pub struct WatchOptions {
    /// Whether a `patch` may come in place of any `state` but the first.
    pub patches: Option<bool>,
}

/// An `act` as clients' code writes it. Nearly every frame is one, so it is read without a `Value`.
#[derive(Deserialize)]
pub struct PlainAct<'a> {
    r#type: &'a str,
    pub id: Option<Value>,
    pub r#match: &'a str,
    pub seq: u32,
    pub action: &'a str,
}

impl<'a> PlainAct<'a> {
    /// `None` leaves the frame to the usual reading, which forgives more and explains its errors.
    pub fn read(frame: &'a str) -> Option<Self> {
        // serde would also take the fields from a list.
        let object = Some(frame).filter(|frame| frame.starts_with('{'))?;
        serde_json::from_str(object).ok().filter(|act: &Self| act.r#type == "act")
    }
}
