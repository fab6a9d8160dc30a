//! A teacher's club, with pupils who have signed in.

use super::{Answer, Client, PIN, Pair, Server, Value, json, text};

pub struct Class {
    pub id: String,
    pub teacher: Client,
    pub pupils: Vec<Client>,
    /// As the server gave them, in step with the pupils.
    pub cards: Vec<Value>,
}

impl Client {
    pub async fn sign_in_with_card(&self, code: &Value) -> Answer {
        self.post("/auth/code", json!({"code": code})).await
    }
}

impl Class {
    pub async fn of(server: &Server, teacher: &str, names: &str) -> Self {
        // Nothing random goes into a name: an id can spell a word that is refused.
        let name = format!("Class of {teacher}");
        let teacher = server.register(teacher).await;
        let club = teacher.post("/clubs", json!({"name": name})).await;
        let mut class = Self {
            id: text(&club.created()["id"]),
            teacher,
            pupils: Vec::new(),
            cards: Vec::new(),
        };
        let cards = class.post("/members", json!({"names": names})).await.created();
        class.cards = cards["items"].as_array().unwrap().clone();
        for card in &class.cards {
            let session = server.anonymous().sign_in_with_card(&card["sign_in_code"]).await.ok();
            class.pupils.push(class.teacher.with_session(&session));
        }
        class
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/clubs/{}{rest}", self.id)
    }

    pub fn path_of(&self, member: &Client, rest: &str) -> String {
        self.path(&format!("/members/{}{rest}", member.id))
    }

    pub async fn post(&self, rest: &str, body: Value) -> Answer {
        self.teacher.post(&self.path(rest), body).await
    }

    pub async fn items(&self, rest: &str) -> Vec<Value> {
        self.teacher.items(&self.path(rest)).await
    }

    pub async fn code(&self) -> Value {
        self.teacher.get(&self.path("")).await.ok()["code"].take()
    }

    pub async fn admit(&self, user: &Client) {
        user.post("/clubs/join", json!({"code": self.code().await, "pin": PIN})).await.ok();
    }

    /// At Gomoku.
    pub async fn seat(&self, players: [&Client; 2]) -> Pair {
        let form = json!({"game": "gomoku", "user_ids": players.map(|it| &it.id)});
        let seated = self.post("/matches", form).await.created();
        Pair { id: text(&seated["items"][0]["id"]), players: players.map(Client::clone) }
    }

    /// The oldest first.
    pub async fn logged_actions(&self) -> Vec<String> {
        self.items("/log").await.iter().rev().map(|line| text(&line["action"])).collect()
    }
}
