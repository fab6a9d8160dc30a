//! Two guests in a match of ours.

use futures_util::SinkExt;
use serde_json::{Value, json};
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Bytes;

use super::{Point, Socket, Table, connect, receive};
use crate::Result;

/// So long that no game ends by the clock, even at an offered rate that is far too high.
const TURN_SECONDS: u32 = 300;

pub struct Pair {
    id: String,
    /// Both by seat.
    tokens: [String; 2],
    sockets: [Socket; 2],
    http: reqwest::Client,
    /// The node that is to have each rematch, if the sockets are on another.
    owner: Option<String>,
}

impl Pair {
    /// Comes back after a restart, and waits for the match's state.
    pub async fn reconnect(&mut self, address: &str) -> Result<()> {
        self.sockets = greet_both(address, &self.tokens).await?;
        self.watch().await
    }

    /// Moves both players to another node, and leaves their matches with `owner`.
    pub async fn visit(&mut self, address: &str, owner: &str) -> Result<()> {
        self.owner = Some(owner.to_owned());
        self.reconnect(address).await
    }

    /// Asks for the match's state again, now that its node has gone.
    pub async fn outlast_owner(&mut self) -> Result<()> {
        self.owner = None;
        self.watch().await
    }

    async fn watch(&mut self) -> Result<()> {
        self.send_both(&json!({"type": "watch", "match": self.id})).await?;
        let id = self.id.as_str();
        let is_ready = |state: &Value| {
            let are_both_here = (0..2).all(|seat| state["seats"][seat]["connected"] == true);
            state["id"] == id && state["status"] == "playing" && are_both_here
        };
        for socket in &mut self.sockets {
            state_where(socket, is_ready).await?;
        }
        Ok(())
    }

    async fn send_both(&mut self, frame: &Value) -> Result<()> {
        for socket in &mut self.sockets {
            socket.send(frame.to_string().into()).await?;
        }
        Ok(())
    }
}

impl Table for Pair {
    async fn open(http: reqwest::Client, address: String) -> Result<Self> {
        let post = async |path: &str, token: Option<&str>, body: Value| -> Result<Value> {
            let mut request = http.post(format!("http://{address}/api/v1{path}")).json(&body);
            if let Some(token) = token {
                request = request.bearer_auth(token);
            }
            let answer: Value = request.send().await?.json().await?;
            match answer.get("detail") {
                Some(detail) => Err(format!("{path}: {detail}").into()),
                None => Ok(answer),
            }
        };
        let mut tokens = [String::new(), String::new()];
        for token in &mut tokens {
            *token = text(&post("/auth/guest", None, json!({})).await?["access_token"])?;
        }
        let form = json!({"game": "gomoku", "seats": ["me", "open"], "turn_seconds": TURN_SECONDS});
        let created = post("/matches", Some(&tokens[0]), form).await?;
        post("/matches/join", Some(&tokens[1]), json!({"code": created["code"]})).await?;
        let sockets = greet_both(&address, &tokens).await?;
        let mut pair = Self { id: text(&created["id"])?, tokens, sockets, http, owner: None };
        pair.watch().await?;
        Ok(pair)
    }

    async fn play(&mut self, number: usize, point: Point) -> Result<Instant> {
        let (id, mover) = (&self.id, &mut self.sockets[number % 2]);
        let act =
            format!(r#"{{"type":"act","id":1,"match":"{id}","seq":{number},"action":"{point}"}}"#);
        mover.send(act.into()).await?;
        let ack = next_of_type(mover, r#"{"type":"ack""#).await?;
        let acknowledged_at = Instant::now();
        if !ack.ends_with(format!(r#""seq":{}}}"#, number + 1).as_bytes()) {
            return Err(format!("move {number} got {ack:?}").into());
        }
        for socket in &mut self.sockets {
            next_of_type(socket, r#"{"type":"state""#).await?;
        }
        Ok(acknowledged_at)
    }

    async fn play_again(&mut self) -> Result<()> {
        self.send_both(&json!({"type": "command", "match": self.id, "command": "rematch"})).await?;
        let ended = state_where(&mut self.sockets[0], |state| state["rematch"].is_string()).await?;
        self.send_both(&json!({"type": "unwatch", "match": self.id})).await?;
        self.id = text(&ended["rematch"])?;
        // A match goes to the node that is first asked for it.
        if let Some(owner) = &self.owner {
            let look = self.http.get(format!("http://{owner}/api/v1/matches/{}", self.id));
            look.send().await?.error_for_status()?.bytes().await?;
        }
        // A rematch swaps the colours.
        self.sockets.swap(0, 1);
        self.tokens.swap(0, 1);
        self.watch().await
    }

    async fn keep_alive(&mut self) -> Result<()> {
        self.send_both(&json!({"type": "ping"})).await
    }
}

async fn greet_both(address: &str, tokens: &[String; 2]) -> Result<[Socket; 2]> {
    let greet = async |token: &str| -> Result<Socket> {
        let mut socket = connect(address, "/api/v1/ws").await?;
        socket.send(json!({"type": "hello", "token": token}).to_string().into()).await?;
        Ok(socket)
    };
    Ok([greet(&tokens[0]).await?, greet(&tokens[1]).await?])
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

fn text(value: &Value) -> Result<String> {
    Ok(value.as_str().ok_or_else(|| format!("{value} is not text"))?.to_owned())
}
