//! The runner on a real database, with faults put between its writer and that database.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use game_core::{GameId, Setup};
use match_core::{
    Change, Command, CommandRequest, Entry, Event, Header, NewMatch, Occupant, Origin, Player,
    Request, Terms, TimeControl,
};
use parking_lot::Mutex;
use serde_json::Value;
use tokio::sync::{Semaphore, oneshot};

use super::shared::MatchTimings;
use super::supervisor::Runner;
use super::writer::CommitTarget;
use crate::base::fields::Nickname;
use crate::base::ids::{MatchId, UserId};
use crate::base::problem::{Code, Problem, Result};
use crate::base::{random, time};
use crate::live::messages::{Message, Reply};
use crate::platform::db::{self, Db, TestDatabase};
use crate::store::matches::{self, MatchLog, MatchUpdate, WriteError};
use crate::store::records;
use crate::store::users::{self, Role};

#[derive(Clone, Copy)]
enum Fault {
    /// The commit lands, and its answer is lost.
    AnswerLost,
    /// The commit never arrives, which looks the same to the writer.
    CommitLost,
    /// Another copy of this match has just stored an entry of the same number.
    Overtaken(MatchId),
    /// The database refuses the group, and then takes each of its updates alone.
    Refused,
    /// The store will not seat someone in this match.
    Declined(MatchId),
}

struct Unreliable {
    db: Db,
    log: Arc<MatchLog>,
    fault: Mutex<Option<Fault>>,
    /// Holding this keeps the writer busy, so that updates gather into a group.
    gate: Semaphore,
    group_sizes: Mutex<Vec<usize>>,
}

impl CommitTarget for Arc<Unreliable> {
    async fn commit(&self, updates: &[(MatchId, &MatchUpdate)]) -> Result<(), WriteError> {
        drop(self.gate.acquire().await);
        self.group_sizes.lock().push(updates.len());
        let lost = || Err(WriteError::Unknown(sqlx::Error::PoolTimedOut));
        let fault = self.fault.lock().take_if(|_| updates.len() > 1);
        match fault {
            Some(Fault::AnswerLost) => self.log.commit(updates).await.and(lost()),
            Some(Fault::CommitLost) => lost(),
            Some(Fault::Refused) => Err(WriteError::Refused(sqlx::Error::RowNotFound)),
            Some(Fault::Overtaken(id)) => {
                let (_, update) = updates.iter().find(|(its_id, _)| *its_id == id).unwrap();
                // Another writer's move takes the number that this update is about to use.
                let entry = Entry {
                    event: Event::Action(0, "flip:e5".into()),
                    ..update.change.entries[0].clone()
                };
                let change = Change { entries: vec![entry], ..Change::default() };
                let rival = MatchUpdate { change, ..MatchUpdate::default() };
                self.log.commit(&[(id, &rival)]).await?;
                self.log.commit(updates).await
            }
            Some(Fault::Declined(id)) => {
                Err(WriteError::Declined(id, Code::CardsStaked.because("no")))
            }
            None => self.log.commit(updates).await,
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
            let id = users::insert(&mut tx, &Nickname::parse(name).unwrap(), Role::Player).await;
            players
                .push(Arc::new(Player::from(&users::by_id(&mut tx, id.unwrap()).await.unwrap())));
        }
        let mut ids = Vec::new();
        for _ in 0..6 {
            let setup = Setup::new(GameId::ForestAmbush, &Value::Null).unwrap();
            let terms = Terms::new(setup, TimeControl::NONE);
            let seats =
                players.iter().map(|player| Occupant::User(Player::clone(player))).collect();
            let header = Header::new(terms, random::match_ids(), time::now());
            ids.push(header.public_id.clone());
            let new = NewMatch::arranged(header, seats, Origin::Invite);
            matches::insert(&mut tx, &new, None).await.unwrap();
        }
        tx.commit().await.unwrap();

        let (fault, group_sizes) = Default::default();
        let log = Arc::new(MatchLog::open(db.clone(), db.clone(), None).await.unwrap());
        let store = Arc::new(Unreliable {
            db: db.clone(),
            log: log.clone(),
            fault,
            gate: Semaphore::new(1),
            group_sizes,
        });
        let long = Duration::from_secs(3600);
        let timings = MatchTimings {
            bot_delay: long,
            bot_think: long,
            unload_after: long,
            abandon_after: long,
        };
        let runner =
            Runner::start_with(store.clone(), log, db, None, Arc::default(), timings, None)
                .await
                .unwrap();
        let mut site = Self { runner, store, players, matches: Vec::new(), _database: database };
        for id in ids {
            let state = site
                .insist(&id, 0, Request::Join { has_code: true, shown_deck: None })
                .await
                .unwrap();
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

    async fn stored_actions(&self) -> usize {
        let mut actions = 0;
        for (id, _) in &self.matches {
            let stored = self.store.log.load(id).await.map_err(Problem::from).unwrap();
            actions += stored.log.entries.iter().filter(|it| it.event.kind() == "action").count();
        }
        actions
    }
}

fn flip() -> Request {
    Request::Act { seq: 0, action: "flip:a1".into() }
}

#[tokio::test]
async fn a_move_whose_commit_has_no_answer_is_stored_once_after_a_resend() {
    for (fault, stored_at_first) in [(Fault::AnswerLost, 6), (Fault::CommitLost, 1)] {
        let site = Site::start().await;
        let refusals = site.all_at_once(&flip(), fault).await;
        assert_eq!((refusals[0], &refusals[1..]), (None, &[Some(Code::Unavailable); 5][..]));
        assert_eq!(site.stored_actions().await, stored_at_first);

        for (id, first) in &site.matches {
            assert_eq!(site.insist(id, *first, flip()).await.unwrap()["seq"], 1);
        }
        assert_eq!(site.stored_actions().await, 6);
    }
}

#[tokio::test]
async fn an_ending_whose_commit_has_no_answer_is_settled_once() {
    let resign = Request::Command(CommandRequest { seq: Some(2), ..Command::Resign.into() });
    for (fault, resent) in [(Fault::AnswerLost, Some(Code::MatchOver)), (Fault::CommitLost, None)] {
        let site = Site::start().await;
        for (id, first) in &site.matches {
            site.ask(id, *first, flip()).await.unwrap();
            site.ask(id, 1 - first, Request::Act { seq: 1, action: "flip:e5".into() })
                .await
                .unwrap();
        }
        site.all_at_once(&resign, fault).await;
        for (id, first) in &site.matches[1..] {
            let answer = site.insist(id, *first, resign.clone()).await;
            assert_eq!(answer.err().map(|problem| problem.code), resent);
        }
        let users: Vec<UserId> = site.players.iter().map(|player| player.id).collect();
        let all = records::of_users(&site.store.db, &users).await.unwrap().concat();
        assert_eq!(all.iter().filter(|record| record.win + record.lose == 6).count(), 2);
    }
}

#[tokio::test]
async fn a_refused_group_is_retried_match_by_match() {
    let site = Site::start().await;
    assert_eq!(site.all_at_once(&flip(), Fault::Refused).await, [None; 6]);
    assert_eq!(*site.store.group_sizes.lock(), [1, 5, 1, 1, 1, 1, 1]);
    assert_eq!(site.stored_actions().await, 6);
}

#[tokio::test]
async fn a_stale_writer_cannot_fork_a_log() {
    let site = Site::start().await;
    let refusals = site.all_at_once(&flip(), Fault::Overtaken(MatchId(3))).await;
    assert_eq!(refusals, [None, None, Some(Code::Unavailable), None, None, None]);
    assert_eq!(*site.store.group_sizes.lock(), [1, 5, 4]);
    assert_eq!(site.stored_actions().await, 6);

    let (id, first) = &site.matches[2];
    assert_eq!(site.insist(id, *first, flip()).await.unwrap_err().code, Code::Stale);
    let state = site.ask(id, 0, Request::Join { has_code: true, shown_deck: None }).await.unwrap();
    assert_eq!(state["last"]["action"], "flip:e5");
}

#[tokio::test]
async fn a_declined_change_is_told_why_and_undone_and_the_rest_stay_one_group() {
    let site = Site::start().await;
    let refusals = site.all_at_once(&flip(), Fault::Declined(MatchId(3))).await;
    assert_eq!(refusals, [None, None, Some(Code::CardsStaked), None, None, None]);
    assert_eq!(*site.store.group_sizes.lock(), [1, 5, 4]);
    let state = site
        .ask(&site.matches[2].0, 0, Request::Join { has_code: true, shown_deck: None })
        .await
        .unwrap();
    assert_eq!(state["seq"], 0);
}
