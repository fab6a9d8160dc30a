//! People who play match after match of every game, through both doors, whatever the server suffers.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use futures_util::future::join_all;
use game_core::GameId;
use reqwest::Method;

use super::ledger::{Acknowledged, Ledger};
use super::socket::Socket;
use super::{
    Client, PATIENCE, Resender, Server, TestDatabase, Value, choose, json, sleep_ms, text, within,
};

/// Fewer than there are seats, so that endings race for the same records.
const USERS: usize = 6;
const TABLES: u64 = 12;
/// One turn in so many is a resignation.
const RESIGNATION_ODDS: u32 = 25;

pub trait Site {
    /// A client that is not signed in, and the database.
    fn parts(&self) -> (Client, Arc<TestDatabase>);
}

impl Site for Server {
    fn parts(&self) -> (Client, Arc<TestDatabase>) {
        (self.anonymous(), self.database.clone())
    }
}

pub struct Crowd {
    pub resender: Resender,
    users: Vec<Client>,
    ledger: RefCell<Ledger>,
    moves: Cell<usize>,
    is_leaving: Cell<bool>,
}

struct Seat<'a> {
    user: &'a Client,
    /// `None` for someone who plays over REST.
    socket: Option<Option<Socket>>,
}

impl Crowd {
    /// Plays for as long as `faults` takes, finishes its matches, and checks every promise.
    pub async fn endure<S: Site>(site: &mut S, faults: impl AsyncFnOnce(&Self, &mut S)) -> Self {
        let (nobody, database) = site.parts();
        let users = join_all((0..USERS).map(|_| nobody.new_guest())).await;
        let (resender, ledger, moves, is_leaving) = Default::default();
        let crowd = Self { resender, users, ledger, moves, is_leaving };
        let tables = join_all((0..TABLES).map(async |table| {
            let mut rng = fastrand::Rng::with_seed(table);
            let game = GameId::ALL[table as usize % GameId::ALL.len()];
            while !crowd.is_leaving.get() {
                crowd.play_one(game, &mut rng).await;
            }
        }));
        tokio::join!(tables, async {
            crowd.makes_moves(50).await;
            faults(&crowd, site).await;
            crowd.makes_moves(50).await;
            crowd.is_leaving.set(true);
        });
        crowd.ledger.take().check(&database, &crowd.users).await;
        crowd
    }

    /// Waits until so many more moves have been acknowledged.
    pub async fn makes_moves(&self, more: usize) {
        let wanted = self.moves.get() + more;
        let has_played = async || (self.moves.get() >= wanted).then_some(());
        within(PATIENCE * 3, "play goes on", has_played).await;
    }

    /// Waits until someone has been told `unavailable` once more.
    pub async fn is_refused(&self) {
        let unavailable = &self.resender.unavailable;
        let before = unavailable.get();
        let is_told = async || (unavailable.get() > before).then_some(());
        within(PATIENCE * 3, "players are told", is_told).await;
    }

    /// A match in which nobody moves, to show whether its clock runs. Gives its id.
    pub async fn start_idle_match(&self, turn_seconds: u32) -> String {
        let form =
            json!({"game": "gomoku", "seats": ["me", "bot:easy"], "turn_seconds": turn_seconds});
        let key = self.moves.get() as u64;
        text(&self.post(&self.users[0], "/matches", &form, key).await["id"])
    }

    /// Resigns it. If the clock had ended it first, the ledger would show that.
    pub async fn end_idle_match(&self, id: String) {
        self.take_turn(&mut Seat { user: &self.users[0], socket: None }, &id, 0, None).await;
        let resignation = Acknowledged { seat: 0, seq: 1, action: None };
        self.ledger.borrow_mut().0.insert(id, vec![resignation]);
    }

    async fn play_one(&self, game: GameId, rng: &mut fastrand::Rng) {
        let (id, mut seats) = self.sit_down(game, rng).await;
        let (path, mut looker) = (format!("/matches/{id}"), seats[0].user);
        let mut acknowledged = Vec::new();
        loop {
            let state = self.resender.get(looker, &path).await;
            let Some(turn) = state["turn"].as_u64() else {
                assert_eq!(state["status"], "finished", "{state}");
                break;
            };
            let is_persons = state["seats"][turn as usize]["autoplay"] == false;
            let Some(seat) = seats.get_mut(turn as usize).filter(|_| is_persons) else {
                sleep_ms(10).await;
                continue;
            };
            if state["you"] != turn {
                looker = seat.user;
                continue;
            }
            let may_resign = state["commands"].as_array().unwrap().contains(&json!("resign"));
            let resigns = rng.u32(..RESIGNATION_ODDS) == 0 || self.is_leaving.get();
            let action = (!(may_resign && resigns)).then(|| choose(&state));
            let seq = state["seq"].as_u64().unwrap();
            self.take_turn(seat, &id, seq, action.as_deref()).await;
            acknowledged.push(Acknowledged { seat: turn, seq: seq + 1, action });
            self.moves.update(|moves| moves + 1);
        }
        self.ledger.borrow_mut().0.insert(id, acknowledged);
    }

    /// Gives the people, who have the first seats. The last seat may be a bot's.
    async fn sit_down(&self, game: GameId, rng: &mut fastrand::Rng) -> (String, Vec<Seat<'_>>) {
        let mut names = vec!["open"; game.info().seats];
        names[0] = "me";
        let people = names.len() - usize::from(rng.u8(..4) == 0);
        names[people..].fill("bot:easy");
        let users = rng.choose_multiple(&self.users, people);
        let options =
            if game == GameId::FantasyKill { json!({"trade": "none"}) } else { json!({}) };
        let form = json!({"game": game, "seats": names, "options": options, "turn_seconds": 120});
        let created = self.post(users[0], "/matches", &form, rng.u64(..)).await;
        for user in &users[1..] {
            self.post(user, "/matches/join", &json!({"code": created["code"]}), 0).await;
        }
        let seat = |user| Seat { user, socket: rng.bool().then_some(None) };
        (text(&created["id"]), users.into_iter().map(seat).collect())
    }

    async fn take_turn(&self, seat: &mut Seat<'_>, id: &str, seq: u64, action: Option<&str>) {
        let (kind, route) =
            if action.is_some() { ("act", "actions") } else { ("command", "commands") };
        let request = json!({"type": kind, "match": id, "seq": seq, "action": action, "command": "resign", "key": seq.to_string()});
        let answer = match &mut seat.socket {
            Some(socket) => self.resender.ask(seat.user, socket, &request).await,
            None => self.post(seat.user, &format!("/matches/{id}/{route}"), &request, 0).await,
        };
        assert!(answer["seq"].as_u64() > Some(seq), "{request}: {answer}");
    }

    async fn post(&self, user: &Client, path: &str, body: &Value, key: u64) -> Value {
        let request = || user.request(Method::POST, path).header("Idempotency-Key", key).json(body);
        self.resender.insist(&request).await
    }
}
