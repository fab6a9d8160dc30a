//! Meeting through the queue.

use futures_util::future::join_all;

use super::{Client, Pair, Value, eventually, insist, json, text};

impl Client {
    pub async fn queue(&self, game: &str) -> Value {
        insist(async || self.post("/queue", json!({"game": game})).await).await.ok()
    }

    pub async fn ticket(&self) -> Value {
        self.get("/queue").await.ok()
    }

    /// Polls until the queue has a match for this user.
    pub async fn matched(&self) -> String {
        eventually("the queue has a match", async || {
            self.ticket().await["match"].as_str().map(str::to_owned)
        })
        .await
    }
}

/// Queues as many users as the game has seats, and gives the match and the users by seat.
pub async fn meet(game: &str, users: &[&Client]) -> (String, Vec<Client>) {
    join_all(users.iter().map(|user| user.queue(game))).await;
    let id = users[0].matched().await;
    let seats = users[0].look(&id).await["seats"].take();
    let user_in =
        |seat: &Value| (*users.iter().find(|it| it.id == text(&seat["user_id"])).unwrap()).clone();
    (id, seats.as_array().unwrap().iter().map(user_in).collect())
}

impl Pair {
    pub async fn from_queue(game: &str, users: [&Client; 2]) -> Self {
        let (id, players) = meet(game, &users).await;
        Self { id, players: [players[0].clone(), players[1].clone()] }
    }
}
