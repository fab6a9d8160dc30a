//! Two guests in a match of ours.

use futures_util::SinkExt;
use serde_json::{Value, json};
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Bytes;

use super::board::Board;
use super::{MatchClient, Point};
use crate::Result;
use crate::client::{Guest, MatchStatus, api_url, receive, text};

/// So long that no game ends by the clock, even at an offered rate that is far too high.
const TURN_SECONDS: u32 = 300;
const STATE: &[u8] = br#"{"type":"state""#;
const PATCH: &[u8] = br#"{"type":"patch""#;

/// Its players ask for patches, as our own client does.
pub type AmbushMatch = Pair<true>;
pub type WholeStateMatch = Pair<false>;

pub struct Pair<const PATCHES: bool> {
    id: String,
    /// By seat.
    players: [Player; 2],
    http: reqwest::Client,
    /// The node that is to have each rematch, if the sockets are on another.
    owner: Option<String>,
}

struct Player {
    guest: Guest,
    shown: Board,
    bytes_received: usize,
}

impl<const PATCHES: bool> Pair<PATCHES> {
    /// Comes back after a restart, and waits for the match's state.
    pub async fn reconnect(&mut self, address: &str) -> Result<()> {
        for player in &mut self.players {
            player.guest.reconnect(address).await?;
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
        self.send_both(&json!({"type": "watch", "match": self.id, "patches": PATCHES})).await?;
        let id = self.id.as_str();
        let is_ready =
            |it: &Board| it.id == id && it.status == MatchStatus::Playing && it.are_all_here();
        for player in &mut self.players {
            player.until_state(is_ready).await?;
        }
        Ok(())
    }

    async fn send_both(&mut self, frame: &Value) -> Result<()> {
        for player in &mut self.players {
            player.guest.send(frame).await?;
        }
        Ok(())
    }
}

impl<const PATCHES: bool> MatchClient for Pair<PATCHES> {
    async fn open(http: reqwest::Client, address: String) -> Result<Self> {
        let guests =
            [Guest::sign_up(&http, &address).await?, Guest::sign_up(&http, &address).await?];
        let form = json!({"game": "gomoku", "seats": ["me", "open"], "turn_seconds": TURN_SECONDS});
        let created = guests[0].post("/matches", &form).await?;
        guests[1].post("/matches/join", &json!({"code": created["code"]})).await?;
        let players =
            guests.map(|guest| Player { guest, shown: Board::default(), bytes_received: 0 });
        let mut pair = Self { id: text(&created["id"])?, players, http, owner: None };
        pair.watch().await?;
        Ok(pair)
    }

    async fn play(&mut self, number: usize, point: Point) -> Result<Instant> {
        let (id, mover) = (&self.id, &mut self.players[number % 2]);
        let act =
            format!(r#"{{"type":"act","id":1,"match":"{id}","seq":{number},"action":"{point}"}}"#);
        mover.guest.socket.send(act.into()).await?;
        let ack = mover.next_of(&[br#"{"type":"ack""#]).await?;
        let acknowledged_at = Instant::now();
        if !ack.ends_with(format!(r#""seq":{}}}"#, number + 1).as_bytes()) {
            return Err(format!("move {number} got {ack:?}").into());
        }
        for player in &mut self.players {
            if PATCHES {
                player.follow(number, point).await?;
            } else {
                // Parsing every whole state would take a core from the server.
                player.next_of(&[STATE]).await?;
            }
        }
        Ok(acknowledged_at)
    }

    async fn play_again(&mut self) -> Result<()> {
        self.send_both(&json!({"type": "command", "match": self.id, "command": "rematch"})).await?;
        self.players[0].until_state(|board| board.rematch.is_some()).await?;
        self.send_both(&json!({"type": "unwatch", "match": self.id})).await?;
        self.id = self.players[0].shown.rematch.take().ok_or("there is no rematch")?;
        // A match goes to the node that is first asked for it.
        if let Some(owner) = &self.owner {
            let look = self.http.get(api_url(owner, &format!("/matches/{}", self.id)));
            look.send().await?.error_for_status()?.bytes().await?;
        }
        // A rematch swaps the colours.
        self.players.swap(0, 1);
        self.watch().await
    }

    async fn keep_alive(&mut self) -> Result<()> {
        self.send_both(&json!({"type": "ping"})).await
    }

    fn bytes_received(&self) -> usize {
        self.players.iter().map(|player| player.bytes_received).sum()
    }
}

impl Player {
    /// It goes by how a frame starts.
    async fn next_of(&mut self, starts: &[&[u8]]) -> Result<Bytes> {
        loop {
            let frame = receive(&mut self.guest.socket).await?;
            self.bytes_received += frame.len();
            if starts.iter().any(|start| frame.starts_with(start)) {
                return Ok(frame);
            }
            if frame.starts_with(br#"{"type":"error""#) {
                return Err(String::from_utf8_lossy(&frame).into());
            }
        }
    }

    async fn until_state(&mut self, wanted: impl Fn(&Board) -> bool) -> Result<()> {
        loop {
            self.shown = Board::from_state(&self.next_of(&[STATE]).await?)?;
            if wanted(&self.shown) {
                return Ok(());
            }
        }
    }

    /// Waits until it has been shown the move with this `number`. The last move of a game brings a
    /// whole state, which is held against all that the patches have built.
    async fn follow(&mut self, number: usize, point: Point) -> Result<()> {
        while self.shown.seq == number {
            let frame = self.next_of(&[STATE, PATCH]).await?;
            if frame.starts_with(PATCH) {
                self.shown.apply_patch(&frame)?;
                continue;
            }
            let (built, whole) = (&self.shown, Board::from_state(&frame)?);
            if whole.seq != number && !built.leads_to(point, &whole) {
                let fault = format!("the patches built {built:?}, which cannot lead to {whole:?}");
                return Err(fault.into());
            }
            self.shown = whole;
        }
        Ok(())
    }
}
