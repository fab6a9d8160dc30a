//! The journal on a real database. No rule is asked here, so the entries need not be legal.

use std::time::Instant;

use game_core::{GameId, Setup};
use match_core::{Actor, Change, Entry, Event, Header, Log, MatchPlan, NewMatch, Origin, Player};
use serde_json::Value;

use super::create;
use super::match_log::{FOLDED_AT_ONCE, MatchLog, OLDEST, TIDY_EVERY};
use super::update::MatchUpdate;
use super::write_error::WriteError;
use crate::base::fields::Nickname;
use crate::base::ids::MatchId;
use crate::base::problem::Problem;
use crate::base::random;
use crate::base::time::{self, Timestamp};
use crate::platform::db::{self, Db, TestDatabase, sql};
use crate::store::users::{self, Role};

struct Site {
    db: Db,
    matches: Vec<(MatchId, String)>,
    _database: TestDatabase,
}

impl Site {
    async fn with_matches(count: usize) -> Self {
        let database = TestDatabase::create().await;
        let db = db::open(&database.url().parse().unwrap()).await.unwrap();
        let mut tx = db.begin().await.unwrap();
        let id = users::insert(&mut tx, &Nickname::parse("Fox").unwrap(), Role::Player).await;
        let host = Player::from(&users::by_id(&mut tx, id.unwrap()).await.unwrap());
        let mut matches = Vec::new();
        for _ in 0..count {
            let plan = MatchPlan::new(
                Setup::new(GameId::Gomoku, &Value::Null).unwrap(),
                vec!["me".to_owned(); 2],
            );
            let new = NewMatch::hosted_by(&host, plan, random::match_ids(), time::now()).unwrap();
            matches
                .push((create::insert(&mut tx, &new, None).await.unwrap(), new.header.public_id));
        }
        tx.commit().await.unwrap();
        Self { db, matches, _database: database }
    }

    async fn start_server(&self) -> MatchLog {
        MatchLog::open(self.db.clone(), self.db.clone(), None).await.unwrap()
    }

    /// Gives every match the entry with this number, in one commit.
    async fn play(&self, log: &MatchLog, number: u32) -> Result<(), WriteError> {
        let change = Change { entries: vec![entry(number)], ..Change::default() };
        let update = MatchUpdate { change, ..MatchUpdate::default() };
        let updates: Vec<_> = self.matches.iter().map(|&(id, _)| (id, &update)).collect();
        log.commit(&updates).await
    }

    async fn assert_logs_reach(&self, log: &MatchLog, last: u32) {
        for (_, public_id) in &self.matches {
            let stored = log.load(public_id).await.map_err(Problem::from).unwrap();
            assert_eq!(stored.log.entries, (1..=last).map(entry).collect::<Vec<_>>());
        }
    }

    async fn count(&self, table: &'static str) -> i64 {
        sql("SELECT COUNT(*) FROM").push(table).number(&self.db).await.unwrap()
    }
}

fn entry(number: u32) -> Entry {
    let (at, event) = (Timestamp(1000 * i64::from(number)), Event::Action(0, number.to_string()));
    Entry { number, at, by: Actor::Player, event, key: None, credit_ms: 0 }
}

#[tokio::test]
async fn a_commit_is_one_row_until_it_grows_old_and_is_folded_a_few_matches_at_a_time() {
    let site = Site::with_matches(FOLDED_AT_ONCE + 6).await;
    let log = site.start_server().await;
    for number in 1..=3 {
        site.play(&log, number).await.unwrap();
    }
    let sizes = async || (site.count("journal_rows").await, site.count("match_logs").await);
    log.tidy(Instant::now() + TIDY_EVERY).await.unwrap();
    assert_eq!(sizes().await, (3, 0));

    let later = Instant::now() + OLDEST + TIDY_EVERY;
    log.tidy(later).await.unwrap();
    assert_eq!(sizes().await, (3, 64));
    site.assert_logs_reach(&log, 3).await;
    log.tidy(later).await.unwrap();
    assert_eq!(sizes().await, (0, 70));
    site.play(&log, 4).await.unwrap();
    site.assert_logs_reach(&log, 4).await;
}

#[tokio::test]
async fn a_restart_folds_what_is_left_and_nothing_twice() {
    let site = Site::with_matches(FOLDED_AT_ONCE + 6).await;
    let log = site.start_server().await;
    site.play(&log, 1).await.unwrap();
    log.tidy(Instant::now() + OLDEST + TIDY_EVERY).await.unwrap();
    site.play(&log, 2).await.unwrap();

    let restarted = site.start_server().await;
    assert_eq!((site.count("journals").await, site.count("journal_rows").await), (1, 0));
    site.assert_logs_reach(&restarted, 2).await;
}

#[tokio::test]
async fn a_server_whose_journal_another_has_taken_over_stores_nothing_more() {
    let site = Site::with_matches(2).await;
    let stale = site.start_server().await;
    site.play(&stale, 1).await.unwrap();
    let current = site.start_server().await;
    // This entry is in no log yet, so only the fence can stop the other's second.
    site.play(&current, 2).await.unwrap();
    for number in [2, 2, 3] {
        assert!(site.play(&stale, number).await.is_err());
    }
    site.assert_logs_reach(&site.start_server().await, 2).await;
}

#[tokio::test]
async fn an_entry_that_repeats_or_skips_a_number_is_declined_with_or_without_a_tail() {
    let site = Site::with_matches(1).await;
    let log = site.start_server().await;
    site.play(&log, 1).await.unwrap();
    let check = async |log: &MatchLog| {
        for number in [1, 3] {
            assert!(matches!(site.play(log, number).await, Err(WriteError::Declined(..))));
        }
        site.assert_logs_reach(log, 1).await;
    };
    check(&log).await;
    check(&site.start_server().await).await;
}

#[tokio::test]
async fn a_packed_log_goes_on_from_the_rows_of_the_first_release() {
    let site = Site::with_matches(1).await;
    sql("INSERT INTO match_entries (match_id, number, made_at, made_by, seat, kind, detail)")
        .push("VALUES (1, 1, 1000, 'player', 0, 'action', '1')")
        .execute(&site.db)
        .await
        .unwrap();
    let log = site.start_server().await;
    site.play(&log, 2).await.unwrap();
    site.assert_logs_reach(&log, 2).await;
    site.assert_logs_reach(&site.start_server().await, 2).await;
}

#[tokio::test]
async fn the_rematches_of_one_commit_each_get_their_own_seats() {
    let site = Site::with_matches(20).await;
    let log = site.start_server().await;
    let mut updates = Vec::new();
    for (number, (id, public_id)) in (0..).zip(&site.matches) {
        let Log { header, seats, .. } =
            log.load(public_id).await.map_err(Problem::from).unwrap().log;
        let mut header = Header::new(header.terms, random::match_ids(), time::now());
        header.carried_points = vec![number, -number];
        let next = NewMatch::arranged(header, seats, Origin::Rematch);
        let change = Change { next_match: Some(next.into()), ..Change::default() };
        updates.push((*id, MatchUpdate { change, ..MatchUpdate::default() }));
    }
    log.commit(&Vec::from_iter(updates.iter().map(|(id, update)| (*id, update)))).await.unwrap();
    for next in updates.iter().filter_map(|(_, update)| update.change.next_match.as_ref()) {
        let stored = log.load(&next.header.public_id).await.map_err(Problem::from).unwrap();
        assert_eq!(stored.log.header.carried_points, next.header.carried_points);
    }
    assert_eq!(site.count("match_seats").await, 80);
}
