//! A tournament, and those who play in it.

use super::{Answer, Client, Pair, Server, Value, eventually, json, list, text, with};

pub struct Tournament {
    pub id: String,
    pub organiser: Client,
    pub players: Vec<Client>,
}

impl Tournament {
    /// `form` adds to a Swiss of Gomoku that has no break.
    pub async fn new(organiser: &Client, players: &[Client], form: Value) -> Self {
        let usual = json!({"name": "Spring Cup", "game": "gomoku", "format": "swiss",
            "break_seconds": 0, "turn_seconds": 600});
        let id = text(&organiser.post("/tournaments", with(usual, form)).await.created()["id"]);
        let made = Self { id, organiser: organiser.clone(), players: players.to_vec() };
        for player in players {
            made.send(player, "join").await.ok();
        }
        made
    }

    /// An open one between new guests, which has begun.
    pub async fn started(server: &Server, guests: usize, form: Value) -> Self {
        let (organiser, mut players) = (server.register("Organiser").await, Vec::new());
        for _ in 0..guests {
            players.push(organiser.new_guest().await);
        }
        let made = Self::new(&organiser, &players, form).await;
        // Each of these pairs the first round, as two nodes might, and only one may store it.
        tokio::join!(made.order("start"), made.order("start"), made.order("start"));
        made
    }

    pub fn path(&self) -> String {
        format!("/tournaments/{}", self.id)
    }

    pub async fn send(&self, user: &Client, what: &str) -> Answer {
        user.post(&format!("{}/{what}", self.path()), json!({})).await
    }

    pub async fn order(&self, what: &str) -> Value {
        self.send(&self.organiser, what).await.ok()
    }

    pub async fn look(&self) -> Value {
        self.organiser.get(&self.path()).await.ok()
    }

    pub async fn until(&self, wanted: impl Fn(&Value) -> bool) -> Value {
        eventually("the tournament gets there", async || Some(self.look().await).filter(&wanted))
            .await
    }

    pub async fn until_finished(&self) -> Value {
        self.until(|it| it["status"] == "finished").await
    }

    pub fn player(&self, id: &Value) -> &Client {
        self.players.iter().find(|player| *id == player.id).unwrap()
    }

    /// Waits for this round, and gives its games for two.
    pub async fn round(&self, round: u64) -> Vec<Pair> {
        let state = self.until(|it| it["round"].as_u64() >= Some(round)).await;
        let pairings = list(&state["pairings"]).iter();
        let games = pairings.filter(|it| it["round"] == round && !it["match"].is_null());
        let pair = |game: &Value| Pair {
            id: text(&game["match"]),
            players: [0, 1].map(|seat| self.player(&game["user_ids"][seat]).clone()),
        };
        games.map(pair).collect()
    }

    pub async fn standing(&self, player: &Client) -> Value {
        let state = self.look().await;
        list(&state["standings"]).iter().find(|it| it["user_id"] == player.id).cloned().into()
    }
}
