//! Playing through the API: Forest Ambush, unless a test names another game.

use fastrand::Rng;
use game_core::{Effort, GameId, Level, Seed, Setup, Table};

use super::{Answer, Client, Server, Value, eventually, insist, json, text, with};

pub const GAME: &str = "forest-ambush";

/// Any of the game's valid mixes of options.
pub fn random_setup(game: GameId, rng: &mut Rng) -> Setup {
    loop {
        let options = game.info().options.into_iter();
        let options: Value = options.map(|it| (it.name, rng.choice(it.values).unwrap())).collect();
        if let Ok(setup) = Setup::new(game, &options) {
            return setup;
        }
    }
}

/// A sensible action for the seat to act, so that games end soon.
pub fn choose(state: &Value) -> String {
    let game = GameId::from_name(&text(&state["game"])).unwrap();
    let setup = Setup::new(game, &state["options"]).unwrap();
    let sight = setup.sight(state["turn"].as_u64().unwrap() as usize, &state["view"]).unwrap();
    sight.choose(Level::Easy, &Effort::new(state["seq"].as_u64().unwrap())).unwrap().action
}

/// A flip that is legal for whoever is to act.
pub fn flip_of(state: &Value) -> String {
    let board = state["view"]["board"].as_object().unwrap();
    format!("flip:{}", board.iter().find(|(_, cell)| *cell == "hidden").unwrap().0)
}

/// The classic game that `seed` deals.
pub fn deal(seed: [u8; 32]) -> Table {
    let setup = Setup::new(GameId::ForestAmbush, &Value::Null).unwrap();
    setup.deal(&Seed::from_bytes(seed), &[]).unwrap()
}

impl Client {
    /// Creates a match. `form` needs no `game`.
    pub async fn create(&self, mut form: Value) -> Value {
        form["game"] = GAME.into();
        self.post("/matches", form).await.created()
    }

    pub async fn against_bot(&self) -> String {
        text(&self.create(json!({"seats": ["me", "bot:easy"]})).await["id"])
    }

    pub async fn join(&self, code: &Value) -> Answer {
        self.post("/matches/join", json!({"code": code})).await
    }

    pub async fn look(&self, id: &str) -> Value {
        self.get(&format!("/matches/{id}")).await.ok()
    }

    /// Polls until the match is there to see, and as `wanted`.
    pub async fn until(&self, id: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        eventually("the match is as wanted", async || {
            let answer = self.get(&format!("/matches/{id}")).await;
            (answer.status != 503).then(|| answer.ok()).filter(&wanted)
        })
        .await
    }

    pub async fn act(&self, id: &str, seq: &Value, action: &str) -> Answer {
        self.post(&format!("/matches/{id}/actions"), json!({"seq": seq, "action": action})).await
    }

    pub async fn command(&self, id: &str, command: &str) -> Answer {
        self.command_with(id, json!({"command": command})).await
    }

    pub async fn command_with(&self, id: &str, form: Value) -> Answer {
        self.post(&format!("/matches/{id}/commands"), form).await
    }

    pub async fn replay(&self, id: &str) -> Value {
        self.get(&format!("/matches/{id}/replay")).await.ok()
    }

    pub async fn record(&self) -> Value {
        self.record_of(GAME).await
    }

    pub async fn record_of(&self, game: &str) -> Value {
        self.items("/me/records").await.into_iter().find(|record| record["game"] == game).unwrap()
    }

    /// Wins, losses and draws.
    pub async fn tally(&self) -> [i64; 3] {
        let record = self.record().await;
        ["win", "lose", "draw"].map(|field| record[field].as_i64().unwrap())
    }

    /// Plays this client's turns until the match is over.
    pub async fn play_out(&self, id: &str) -> Value {
        loop {
            let state = self.until(id, |it| it["turn"] == it["you"] || it["turn"].is_null()).await;
            if state["status"] == "finished" {
                return state;
            }
            self.act(id, &state["seq"], &choose(&state)).await.ok();
        }
    }
}

/// A match between two people.
pub struct Pair {
    pub id: String,
    /// By seat. Seat 0 is the host.
    pub players: [Client; 2],
}

impl Pair {
    pub async fn without_clock(server: &Server) -> Self {
        Self::with_clock(server, 0).await
    }

    pub async fn with_clock(server: &Server, turn_seconds: u32) -> Self {
        Self::of([server.guest().await, server.guest().await], turn_seconds).await
    }

    pub async fn of(players: [Client; 2], turn_seconds: u32) -> Self {
        Self::on_terms(players, json!({"game": GAME, "turn_seconds": turn_seconds})).await
    }

    /// `terms` are a match's form without its seats.
    pub async fn on_terms(players: [Client; 2], terms: Value) -> Self {
        let form = with(terms, json!({"seats": ["me", "open"]}));
        let created = players[0].post("/matches", form).await.created();
        players[1].join(&created["code"]).await.ok();
        Self { id: text(&created["id"]), players }
    }

    /// For players who sit down at many tables at once, and so may be told to try again.
    pub async fn in_a_rush(players: [Client; 2]) -> Self {
        let form = json!({"game": GAME, "turn_seconds": 0, "seats": ["me", "open"]});
        let created =
            insist(async || players[0].post("/matches", form.clone()).await).await.created();
        insist(async || players[1].join(&created["code"]).await).await.ok();
        Self { id: text(&created["id"]), players }
    }

    /// The first of `players` is Black.
    pub async fn at_gomoku(players: [&Client; 2], rule: &str) -> Self {
        let terms = json!({"game": "gomoku", "options": {"rule": rule}});
        Self::on_terms(players.map(Client::clone), terms).await
    }

    /// Plays the actions in `moves`, which has spaces between them.
    pub async fn play(&self, moves: &str) -> Value {
        let mut state = self.state().await;
        for action in moves.split(' ') {
            state = self.act(&state, action).await.ok();
        }
        state
    }

    pub async fn state(&self) -> Value {
        self.players[0].until(&self.id, |_| true).await
    }

    /// The player to act in `state`, and the other.
    pub fn sides(&self, state: &Value) -> (&Client, &Client) {
        let turn = state["turn"].as_u64().unwrap() as usize;
        (&self.players[turn], &self.players[1 - turn])
    }

    /// Plays `action` for whoever is to act in `state`.
    pub async fn act(&self, state: &Value, action: &str) -> Answer {
        self.sides(state).0.act(&self.id, &state["seq"], action).await
    }

    pub async fn flip(&self) -> Value {
        let state = self.state().await;
        self.act(&state, &flip_of(&state)).await.ok()
    }

    pub async fn command(&self, seat: usize, command: &str) -> Answer {
        self.players[seat].command(&self.id, command).await
    }

    /// Each takes a turn, far from the other's, so that the match counts.
    pub async fn open(&self) {
        for end in [<[Value]>::first, <[Value]>::last] {
            let state = self.sides(&self.state().await).0.look(&self.id).await;
            let action = end(state["legal"].as_array().unwrap()).unwrap();
            self.act(&state, &text(action)).await.ok();
        }
    }

    /// A resignation in a match that counts.
    pub async fn open_and_resign(&self, seat: usize) -> Answer {
        self.open().await;
        self.command(seat, "resign").await
    }

    /// Both ask for a rematch, in which they may change seats.
    pub async fn rematch(&self) -> Self {
        self.command(0, "rematch").await.ok();
        let id = text(&self.command(1, "rematch").await.ok()["rematch"]);
        let mut players = self.players.clone();
        let is_swapped = players[0].look(&id).await["you"] == 1;
        players.rotate_left(is_swapped.into());
        Self { id, players }
    }

    pub async fn play_out(&self) -> Value {
        let mut state = self.state().await;
        while state["status"] != "finished" {
            state = self.act(&state, &choose(&state)).await.ok();
        }
        state
    }
}

/// A log for `POST /matches/offline`. `moves` has spaces between them.
pub fn offline_gomoku(id: &str, seats: Value, moves: &str) -> Value {
    let action = |(number, point): (usize, &str)| json!({"by": "player", "seat": number % 2, "kind": "action", "action": point});
    let start = json!({"by": "server", "kind": "start"});
    let entries: Vec<Value> =
        [start].into_iter().chain(moves.split(' ').enumerate().map(action)).collect();
    json!({
        "id": id, "game": "gomoku", "rules_version": 1, "options": {}, "seed": "07".repeat(32),
        "seats": seats, "entries": entries,
    })
}
