//! Dou Dizhu between three people.

use super::{Answer, Client, Server, Value, choose, json, seat, text};

/// A match between three people, by seat.
pub struct Trio {
    pub id: String,
    pub players: [Client; 3],
}

impl Trio {
    pub async fn new(server: &Server, turn_seconds: u32) -> Self {
        Self::of([server.guest().await, server.guest().await, server.guest().await], turn_seconds)
            .await
    }

    pub async fn of(players: [Client; 3], turn_seconds: u32) -> Self {
        let form = json!({"game": "dou-dizhu", "seats": ["me", "open", "open"], "turn_seconds": turn_seconds});
        let created = players[0].post("/matches", form).await.created();
        for guest in &players[1..] {
            guest.join(&created["code"]).await.ok();
        }
        Self { id: text(&created["id"]), players }
    }

    /// The match as the seat to act sees it, or as seat 0 does after the end.
    pub async fn state(&self) -> Value {
        let turn = self.players[0].until(&self.id, |_| true).await["turn"].as_u64();
        self.players[turn.unwrap_or(0) as usize].look(&self.id).await
    }

    pub async fn act(&self, action: &str) -> Answer {
        let state = self.state().await;
        self.players[seat(&state["you"])].act(&self.id, &state["seq"], action).await
    }

    /// Has the first seat bid 3, and gives that seat.
    pub async fn make_landlord(&self) -> usize {
        seat(&self.act("bid:3").await.ok()["view"]["landlord"])
    }

    pub async fn play_out(&self) -> Value {
        loop {
            let state = self.state().await;
            if state["status"] == "finished" {
                return state;
            }
            self.act(&choose(&state)).await.ok();
        }
    }
}
