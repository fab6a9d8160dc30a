//! Clean-ups beside other writes. On MySQL, a write that searches an index locks the index first and
//! the row second. A write by id does the reverse, so the two could deadlock.

use std::time::Duration;

use game_core::{GameId, Setup};
use match_core::TimeControl;
use serde_json::Value;

use super::tournaments::rows::{self, NewTournament, TournamentFormat, TournamentStatus};
use super::users::{self, Role};
use super::{sessions, uptimes};
use crate::base::fields::Nickname;
use crate::base::ids::{TournamentId, UserId};
use crate::base::time::{self, DAY};
use crate::platform::db::{self, Db, TestDatabase, sql};

/// For the clean-up to reach the row that is locked.
const HEAD_START: Duration = Duration::from_millis(200);

async fn site_with_a_user(database: &TestDatabase) -> (Db, UserId) {
    let db = db::open(&database.url().parse().unwrap()).await.unwrap();
    let mut tx = db.begin().await.unwrap();
    let user = users::insert(&mut tx, &Nickname::parse("Fox").unwrap(), Role::Player).await;
    tx.commit().await.unwrap();
    (db, user.unwrap())
}

async fn new_tournament(db: &Db, organiser: UserId) -> TournamentId {
    let new = NewTournament {
        name: "Spring Cup".to_owned(),
        organiser,
        club: None,
        request_key: None,
        setup: Setup::new(GameId::Gomoku, &Value::Null).unwrap(),
        time_control: TimeControl::NONE,
        format: TournamentFormat::Swiss,
        length: 3,
        break_seconds: 0,
    };
    let mut tx = db.begin().await.unwrap();
    let id = rows::insert(&mut tx, &new).await.unwrap();
    tx.commit().await.unwrap();
    id
}

#[tokio::test]
async fn forgotten_tournaments_end_but_not_one_that_starts_meanwhile() {
    let database = TestDatabase::create().await;
    let (db, organiser) = site_with_a_user(&database).await;
    let starting = new_tournament(&db, organiser).await;
    let waiting = new_tournament(&db, organiser).await;
    let paused = new_tournament(&db, organiser).await;
    let (mut tx, row) = rows::begin(&db, paused).await.unwrap();
    rows::start(&mut tx, &row, time::now()).await.unwrap();
    rows::pause(&mut tx, paused, time::now()).await.unwrap();
    tx.commit().await.unwrap();
    let is_over = async |id, at| rows::by_id(&db, id).await.unwrap().is_over(at);

    let (early, late) = (time::now() + DAY * 89, time::now() + DAY * 91);
    rows::end_forgotten(&db, early).await.unwrap();
    assert!(!is_over(waiting, late).await && !is_over(paused, late).await);

    let (mut tx, row) = rows::begin(&db, starting).await.unwrap();
    let request = async {
        tokio::time::sleep(HEAD_START).await;
        rows::start(&mut tx, &row, time::now()).await?;
        tx.commit().await
    };
    tokio::try_join!(rows::end_forgotten(&db, late), request).unwrap();
    assert!(is_over(waiting, late).await && is_over(paused, late).await);
    assert!(rows::by_id(&db, starting).await.unwrap().status == TournamentStatus::Running);
}

#[tokio::test]
async fn expired_sessions_are_deleted_but_not_one_that_is_used_meanwhile() {
    let database = TestDatabase::create().await;
    let (db, user) = site_with_a_user(&database).await;
    let mut tx = db.begin().await.unwrap();
    let used = sessions::start(&mut tx, user, None).await.unwrap().session;
    sessions::start(&mut tx, user, None).await.unwrap();
    tx.commit().await.unwrap();

    let late = time::now() + DAY * 366;
    let mut tx = db.begin().await.unwrap();
    let lock = sql("SELECT id FROM sessions WHERE public_id = ?").bind(used.as_str()).for_update();
    let id = lock.number(&mut tx).await.unwrap();
    let request = async {
        tokio::time::sleep(HEAD_START).await;
        let update = sql("UPDATE sessions SET last_used_at = ? WHERE id = ?");
        update.bind(late).bind(id).execute(&mut tx).await?;
        tx.commit().await
    };
    tokio::try_join!(sessions::delete_expired(&db, late), request).unwrap();
    let left: Vec<String> = sql("SELECT public_id FROM sessions").column(&db).await.unwrap();
    assert_eq!(left, [used]);
}

#[tokio::test]
async fn old_uptimes_are_deleted_while_another_node_extends_its_own() {
    let database = TestDatabase::create().await;
    let (db, _) = site_with_a_user(&database).await;
    let now = time::now();
    let other = uptimes::begin(&db, None, now).await.unwrap();
    uptimes::begin(&db, None, now - DAY * 91).await.unwrap();

    let mut tx = db.begin().await.unwrap();
    let lock = sql("SELECT id FROM uptimes WHERE id = ?").bind(other).for_update();
    lock.number(&mut tx).await.unwrap();
    let extension = async {
        tokio::time::sleep(HEAD_START).await;
        let update = sql("UPDATE uptimes SET ended_at = ? WHERE id = ?");
        update.bind(now + HEAD_START).bind(other).execute(&mut tx).await?;
        tx.commit().await
    };
    let (own, ()) = tokio::try_join!(uptimes::begin(&db, None, now), extension).unwrap();
    let left: Vec<i64> = sql("SELECT id FROM uptimes ORDER BY id").column(&db).await.unwrap();
    assert_eq!(left, [other, own]);
}
