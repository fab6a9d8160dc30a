//! A visitor's account, with the matches that its requests are about.

use serde_json::{Value, json};

use crate::Result;
use crate::client::{answer_to, api_url, made_up_nickname, text};
use crate::load::games;

pub const PASSWORD: &str = "moss and acorns";
/// The most that the server takes in a match played offline.
const LONGEST_LOG: usize = 5_000;

pub struct Account {
    pub id: String,
    pub nickname: String,
    pub token: String,
    pub refresh_token: String,
    /// It is finished, and its log is about as long as one can be.
    pub long_match: String,
    /// It is against the strongest bot, and the account is to move.
    pub live_match: String,
    /// The invitation to a table that waits.
    pub code: String,
    /// The account leads it.
    pub club: String,
    pub pupils: Vec<String>,
    /// A Swiss of that club, which has not begun.
    pub tournament: String,
}

impl Account {
    pub async fn register(http: &reqwest::Client, address: &str) -> Result<Self> {
        let nickname = made_up_nickname();
        let form = json!({"nickname": nickname, "password": PASSWORD});
        let session = answer_to(http.post(api_url(address, "/auth/register")).json(&form)).await?;
        let token = text(&session["access_token"])?;
        let post = async |path: &str, body: Value| {
            answer_to(http.post(api_url(address, path)).bearer_auth(&token).json(&body)).await
        };
        let gomoku = |opponent: &str| json!({"game": "gomoku", "seats": ["me", opponent], "turn_seconds": 0, "public": opponent == "open"});
        let club = text(&post("/clubs", json!({"name": "Class"})).await?["id"])?;
        let cards = post(&format!("/clubs/{club}/members"), class_list()).await?;
        let pupils = cards["items"].as_array().into_iter().flatten().map(|it| text(&it["user_id"]));
        Ok(Self {
            pupils: pupils.collect::<Result<_>>()?,
            tournament: text(&post("/tournaments", tournament(&club)).await?["id"])?,
            club,
            id: text(&session["user"]["id"])?,
            refresh_token: text(&session["refresh_token"])?,
            long_match: text(&post("/matches/offline", longest_log("first")).await?["id"])?,
            live_match: text(&post("/matches", gomoku("bot:hard")).await?["id"])?,
            code: text(&post("/matches", gomoku("open")).await?["code"])?,
            nickname,
            token,
        })
    }
}

/// The longest that the server takes.
pub fn class_list() -> Value {
    json!({"names": "1. 山水\r\n".repeat(200)})
}

pub fn tournament(club: &str) -> Value {
    json!({"name": "Cup", "club": club, "game": "fantasy-kill", "format": "swiss", "rounds": 30})
}

/// A game of Gomoku on one device, drawn out with pauses.
pub fn longest_log(id: &str) -> Value {
    let points = games::pick(&mut fastrand::Rng::with_seed(0));
    let pause = [
        json!({"by": "player", "seat": 0, "kind": "offer", "offer": "pause"}),
        json!({"by": "server", "kind": "pause"}),
        json!({"by": "player", "seat": 0, "kind": "resume"}),
    ];
    let mut entries = vec![json!({"by": "server", "kind": "start"})];
    let pauses_a_move = (LONGEST_LOG - 1 - points.len()) / points.len() / pause.len();
    for (number, point) in points.iter().enumerate() {
        entries.extend(pause.iter().cycle().take(pauses_a_move * pause.len()).cloned());
        let (seat, action) = (number % 2, point.to_string());
        entries.push(json!({"by": "player", "seat": seat, "kind": "action", "action": action}));
    }
    json!({
        "id": id, "game": "gomoku", "rules_version": 1, "seed": "07".repeat(32),
        "seats": [{}, {}], "entries": entries,
    })
}
