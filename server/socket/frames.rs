//! The frames that the server sends.

use axum::extract::ws::Utf8Bytes;
use serde::Serialize;
use serde_json::Value;

use crate::accounts::User;
use crate::problem::Problem;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Outgoing<'a> {
    Welcome {
        user: Option<&'a User>,
    },
    Ack {
        id: Option<&'a Value>,
        seq: u32,
    },
    Error {
        id: Option<&'a Value>,
        /// Where the error ends a `watch`.
        #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
        match_id: Option<&'a str>,
        #[serde(flatten)]
        problem: &'a Problem,
    },
    Pong,
}

impl From<Outgoing<'_>> for Utf8Bytes {
    fn from(frame: Outgoing<'_>) -> Self {
        to_json(&frame).into()
    }
}

pub fn state_frame(snapshot: &impl Serialize) -> Utf8Bytes {
    #[derive(Serialize)]
    #[serde(tag = "type", rename = "state")]
    struct State<T> {
        r#match: T,
    }
    to_json(&State { r#match: snapshot }).into()
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our own types always serialise")
}
