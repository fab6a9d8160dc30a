//! Two guests in a match of ours.

use futures_util::SinkExt;
use serde_json::{Value, json};
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Bytes;

use super::{MatchClient, Point};
use crate::Result;
use crate::client::{Guest, MatchStatus, Socket, api_url, receive, text};

/// So long that no game ends by the clock, even at an offered rate that is far too high.
const TURN_SECONDS: u32 = 300;

pub struct AmbushMatch {
    id: String,
    /// By seat.
    guests: [Guest; 2],
    http: reqwest::Client,
    /// The node that is to have each rematch, if the sockets are on another.
    owner: Option<String>,
}

impl AmbushMatch {
    /// Comes back after a restart, and waits for the match's state.
    pub async fn reconnect(&mut self, address: &str) -> Result<()> {
        for guest in &mut self.guests {
            guest.reconnect(address).await?;
        }
        self.watch().await
    }

    /// Moves both players to another node, and leaves their matches with `owner`.
    pub async fn move_to_node(&mut self, address: &str, owner: &str) -> Result<()> {
        self.owner = Some(owner.to_owned());
        self.reconnect(address).await
    }

    /// Asks for the match's state again, now that its node has gone.
    pub async fn resume_after_takeover(&mut self) -> Result<()> {
        self.owner = None;
        self.watch().await
    }

    async fn watch(&mut self) -> Result<()> {
        self.send_both(&json!({"type": "watch", "match": self.id})).await?;
        let id = self.id.as_str();
        let is_ready = |state: &Value| {
            let are_both_here = (0..2).all(|seat| state["seats"][seat]["connected"] == true);
            state["id"] == id && MatchStatus::of(state) == MatchStatus::Playing && are_both_here
        };
        for guest in &mut self.guests {
            state_where(&mut guest.socket, is_ready).await?;
        }
        Ok(())
    }

    async fn send_both(&mut self, frame: &Value) -> Result<()> {
        for guest in &mut self.guests {
            guest.send(frame).await?;
        }
        Ok(())
    }
}

impl MatchClient for AmbushMatch {
    async fn open(http: reqwest::Client, address: String) -> Result<Self> {
        let guests =
            [Guest::sign_up(&http, &address).await?, Guest::sign_up(&http, &address).await?];
        let form = json!({"game": "gomoku", "seats": ["me", "open"], "turn_seconds": TURN_SECONDS});
        let created = guests[0].post("/matches", &form).await?;
        guests[1].post("/matches/join", &json!({"code": created["code"]})).await?;
        let mut pair = Self { id: text(&created["id"])?, guests, http, owner: None };
        pair.watch().await?;
        Ok(pair)
    }

    async fn play(&mut self, number: usize, point: Point) -> Result<Instant> {
        let (id, mover) = (&self.id, &mut self.guests[number % 2].socket);
        let act =
            format!(r#"{{"type":"act","id":1,"match":"{id}","seq":{number},"action":"{point}"}}"#);
        mover.send(act.into()).await?;
        let ack = next_of_type(mover, r#"{"type":"ack""#).await?;
        let acknowledged_at = Instant::now();
        if !ack.ends_with(format!(r#""seq":{}}}"#, number + 1).as_bytes()) {
            return Err(format!("move {number} got {ack:?}").into());
        }
        for guest in &mut self.guests {
            next_of_type(&mut guest.socket, r#"{"type":"state""#).await?;
        }
        Ok(acknowledged_at)
    }

    async fn play_again(&mut self) -> Result<()> {
        self.send_both(&json!({"type": "command", "match": self.id, "command": "rematch"})).await?;
        let has_rematch = |state: &Value| state["rematch"].is_string();
        let ended = state_where(&mut self.guests[0].socket, has_rematch).await?;
        self.send_both(&json!({"type": "unwatch", "match": self.id})).await?;
        self.id = text(&ended["rematch"])?;
        // A match goes to the node that is first asked for it.
        if let Some(owner) = &self.owner {
            let look = self.http.get(api_url(owner, &format!("/matches/{}", self.id)));
            look.send().await?.error_for_status()?.bytes().await?;
        }
        // A rematch swaps the colours.
        self.guests.swap(0, 1);
        self.watch().await
    }

    async fn keep_alive(&mut self) -> Result<()> {
        self.send_both(&json!({"type": "ping"})).await
    }
}

/// It goes by how a frame starts. Parsing every state would take a core from the server.
async fn next_of_type(socket: &mut Socket, start: &str) -> Result<Bytes> {
    loop {
        let frame = receive(socket).await?;
        if frame.starts_with(start.as_bytes()) {
            return Ok(frame);
        }
        if frame.starts_with(br#"{"type":"error""#) {
            return Err(String::from_utf8_lossy(&frame).into());
        }
    }
}

async fn state_where(socket: &mut Socket, wanted: impl Fn(&Value) -> bool) -> Result<Value> {
    loop {
        let frame = next_of_type(socket, r#"{"type":"state""#).await?;
        let state = serde_json::from_slice::<Value>(&frame)?["match"].take();
        if wanted(&state) {
            return Ok(state);
        }
    }
}
