//! The runner on a real database, with faults put between its writer and that database.

use futures_util::future::join_all;
use game_core::{GameId, Setup};
use serde_json::Value;
use tokio::sync::{Semaphore, oneshot};

use super::*;
use crate::accounts::{Nickname, users};
use crate::db::{self, sql};
use crate::matches::machine::{
    Change, Command, Entry, Event, Header, NewMatch, Occupant, Origin, Terms,
};
use crate::matches::store::{Failure, MatchId};
use crate::matches::{Player, Reply, Request};
use crate::problem::{Code, Problem, Result};
use crate::test_database::TestDatabase;

#[derive(Clone, Copy)]
enum Fault {
    /// The commit lands, and its answer is lost.
    AnswerLost,
    /// The commit never arrives, which looks the same to the writer.
    CommitLost,
    /// The group has a row whose key exists already.
    BadRow(MatchId),
    /// The store will not seat someone in this match.
    Declined(MatchId),
}

struct Unreliable {
    db: Db,
    fault: Mutex<Option<Fault>>,
    /// Holding this keeps the writer busy, so that changes gather into a group.
    gate: Semaphore,
    group_sizes: Mutex<Vec<usize>>,
}

impl Destination for Arc<Unreliable> {
    async fn commit(&self, changes: &[(MatchId, &Change)]) -> Result<(), Failure> {
        drop(self.gate.acquire().await);
        self.group_sizes.lock().push(changes.len());
        let lost = || Err(Failure::Unknown(sqlx::Error::PoolTimedOut));
        let fault = self.fault.lock().take_if(|_| changes.len() > 1);
        match fault {
            Some(Fault::AnswerLost) => self.db.commit(changes).await.and(lost()),
            Some(Fault::CommitLost) => lost(),
            Some(Fault::BadRow(id)) => {
                let (_, change) = changes.iter().find(|(its_id, _)| *its_id == id).unwrap();
                // Another writer's move takes the number that this change is about to use.
                let entry = Entry {
                    event: Event::Action(0, "flip:e5".into()),
                    ..change.entries[0].clone()
                };
                let rival = Change { entries: vec![entry], ..Change::default() };
                self.db.commit(&[(id, &rival)]).await?;
                self.db.commit(changes).await
            }
            Some(Fault::Declined(id)) => {
                Err(Failure::Declined(id, Code::CardsStaked.because("no")))
            }
            None => self.db.commit(changes).await,
        }
    }
}

struct Site {
    runner: Arc<Runner>,
    store: Arc<Unreliable>,
    players: Vec<Arc<Player>>,
    /// Six matches between the two players, with the seat that moves first.
    matches: Vec<(String, usize)>,
    _database: TestDatabase,
}

impl Site {
    async fn start() -> Self {
        let database = TestDatabase::create().await;
        let db = db::open(&database.url().parse().unwrap()).await.unwrap();
        let mut tx = db.begin().await.unwrap();
        let mut players = Vec::new();
        for name in ["Fox", "Wolf"] {
            let id = users::insert(&mut tx, &Nickname::parse(name).unwrap(), users::PLAYER).await;
            players
                .push(Arc::new(Player::from(&users::by_id(&mut tx, id.unwrap()).await.unwrap())));
        }
        let mut ids = Vec::new();
        for _ in 0..6 {
            let setup = Setup::new(GameId::ForestAmbush, &Value::Null).unwrap();
            let terms = Terms {
                setup,
                turn_seconds: 0,
                public: false,
                rated: false,
                queued: false,
                host: None,
            };
            let seats =
                players.iter().map(|player| Occupant::User(Player::clone(player))).collect();
            let header = Header::fresh(terms, Timestamp::now());
            ids.push(header.public_id.clone());
            let new = NewMatch { header, seats, origin: Origin::Invite };
            store::insert(&mut tx, &new, None).await.unwrap();
        }
        tx.commit().await.unwrap();

        let (fault, group_sizes) = Default::default();
        let store =
            Arc::new(Unreliable { db: db.clone(), fault, gate: Semaphore::new(1), group_sizes });
        let long = Duration::from_secs(3600);
        let pace =
            Pace { bot_delay: long, bot_think: long, unload_after: long, abandon_after: long };
        let runner =
            Runner::start_with(store.clone(), db, None, Arc::default(), pace, None).await.unwrap();
        let mut site = Self { runner, store, players, matches: Vec::new(), _database: database };
        for id in ids {
            let state = site.insist(&id, 0, Request::Join { has_code: true }).await.unwrap();
            site.matches.push((id, state["turn"].as_u64().unwrap() as usize));
        }
        site
    }

    async fn ask(&self, id: &str, seat: usize, request: Request) -> Result<Value> {
        let (asker, answer) = oneshot::channel();
        let (player, reply) = (self.players[seat].clone(), Reply::Snapshot(asker));
        self.runner.send(id, Message::Request { player, request, reply });
        let answer = answer.await.unwrap_or_else(|_| Err(Problem::unavailable()));
        answer.map(|snapshot| snapshot.parse().unwrap())
    }

    async fn insist(&self, id: &str, seat: usize, request: Request) -> Result<Value> {
        for _ in 0..1000 {
            match self.ask(id, seat, request.clone()).await {
                Err(problem) if problem.code == Code::Unavailable => {}
                answer => return answer,
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        panic!("the match never came back");
    }

    /// Sends `request` to every match. The first commits alone, and the other five as one group
    /// that meets `fault`. Gives each one's refusal.
    async fn all_at_once(&self, request: &Request, fault: Fault) -> Vec<Option<Code>> {
        let gate = self.store.gate.acquire().await;
        *self.store.fault.lock() = Some(fault);
        self.store.group_sizes.lock().clear();
        let answers = self.matches.iter().enumerate().map(async |(index, (id, first))| {
            tokio::time::sleep(Duration::from_millis(if index == 0 { 0 } else { 100 })).await;
            self.ask(id, *first, request.clone()).await.err().map(|problem| problem.code)
        });
        let (answers, ()) = tokio::join!(join_all(answers), async {
            tokio::time::sleep(Duration::from_millis(400)).await;
            drop(gate);
        });
        assert_eq!(self.store.group_sizes.lock()[..2], [1, 5]);
        answers
    }

    async fn number(&self, query: &'static str) -> i64 {
        sql(query).one::<(i64,)>(&self.store.db).await.unwrap().0
    }
}

fn flip() -> Request {
    Request::Act { seq: 0, action: "flip:a1".into() }
}

const ACTIONS: &str = "SELECT COUNT(*) FROM match_entries WHERE kind = 'action'";

#[tokio::test]
async fn a_move_whose_commit_has_no_answer_is_stored_once_after_a_resend() {
    for (fault, stored_at_first) in [(Fault::AnswerLost, 6), (Fault::CommitLost, 1)] {
        let site = Site::start().await;
        let refusals = site.all_at_once(&flip(), fault).await;
        assert_eq!((refusals[0], &refusals[1..]), (None, &[Some(Code::Unavailable); 5][..]));
        assert_eq!(site.number(ACTIONS).await, stored_at_first);

        for (id, first) in &site.matches {
            assert_eq!(site.insist(id, *first, flip()).await.unwrap()["seq"], 1);
        }
        assert_eq!(site.number(ACTIONS).await, 6);
    }
}

#[tokio::test]
async fn an_ending_whose_commit_has_no_answer_is_settled_once() {
    let resign =
        Request::Command { command: Command::Resign, seq: Some(0), offer: None, level: None };
    for (fault, resent) in [(Fault::AnswerLost, Some(Code::MatchOver)), (Fault::CommitLost, None)] {
        let site = Site::start().await;
        site.all_at_once(&resign, fault).await;
        for (id, first) in &site.matches[1..] {
            let answer = site.insist(id, *first, resign.clone()).await;
            assert_eq!(answer.err().map(|problem| problem.code), resent);
        }
        assert_eq!(site.number("SELECT COUNT(*) FROM records WHERE win + lose = 6").await, 2);
    }
}

#[tokio::test]
async fn a_refused_group_is_retried_match_by_match_and_a_stale_writer_cannot_fork_a_log() {
    let site = Site::start().await;
    let refusals = site.all_at_once(&flip(), Fault::BadRow(MatchId(3))).await;
    assert_eq!(refusals, [None, None, Some(Code::Unavailable), None, None, None]);
    assert_eq!(*site.store.group_sizes.lock(), [1, 5, 1, 1, 1, 1, 1]);
    assert_eq!(site.number(ACTIONS).await, 6);

    let (id, first) = &site.matches[2];
    assert_eq!(site.insist(id, *first, flip()).await.unwrap_err().code, Code::Stale);
    let state = site.ask(id, 0, Request::Join { has_code: true }).await.unwrap();
    assert_eq!(state["last"]["action"], "flip:e5");
}

#[tokio::test]
async fn a_declined_change_is_told_why_and_undone_and_the_rest_stay_one_group() {
    let site = Site::start().await;
    let refusals = site.all_at_once(&flip(), Fault::Declined(MatchId(3))).await;
    assert_eq!(refusals, [None, None, Some(Code::CardsStaked), None, None, None]);
    assert_eq!(*site.store.group_sizes.lock(), [1, 5, 4]);
    let state = site.ask(&site.matches[2].0, 0, Request::Join { has_code: true }).await.unwrap();
    assert_eq!(state["seq"], 0);
}
