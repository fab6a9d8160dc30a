//! The task that turns waiting tickets into matches.

use std::time::Duration;

use game_core::{GameId, Setup};
use serde_json::Value;

use super::pairing;
use super::tickets::{self, Waiting};
use crate::accounts::UserId;
use crate::app::App;
use crate::hub::Share;
use crate::matches::{self, Player};
use crate::problem::{Problem, Result};
use crate::socket::Outgoing;
use crate::timestamp::Timestamp;

/// Windows widen and tickets lapse with nobody asking.
const ROUND_EVERY: Duration = Duration::from_secs(1);
/// Tickets that come in a rush wait this long for each other, which makes for closer pairs.
const BETWEEN_ROUNDS: Duration = Duration::from_millis(100);
/// On SQLite, a transaction holds up every match's moves.
const TABLES_IN_A_COMMIT: usize = 16;

type Table<'a> = (GameId, Vec<&'a Waiting>);

pub async fn run(app: App) {
    let mut has_news = false;
    loop {
        // The cause is logged already, and the tickets are still there for the next round.
        let _ = round(&app, has_news).await;
        tokio::time::sleep(BETWEEN_ROUNDS).await;
        has_news = tokio::time::timeout(ROUND_EVERY, app.new_ticket.notified()).await.is_ok();
    }
}

/// Every node keeps the tickets of its own sockets alive, and pairs when it has taken a ticket.
/// The first also pairs as time passes.
async fn round(app: &App, has_news: bool) -> Result<()> {
    let is_first = app.hub.share().is_some_and(Share::is_first);
    let now = Timestamp::now();
    let (mut present, mut to_renew, mut gone) = (Vec::new(), Vec::new(), Vec::new());
    for ticket in tickets::waiting(&app.db).await? {
        let is_here = app.hub.is_here(&ticket.public_id);
        if is_here && tickets::is_due(ticket.seen_at, now) {
            to_renew.push(ticket.user_id);
        }
        if !is_here && tickets::has_lapsed(ticket.seen_at, now) {
            gone.push(ticket.user_id);
        } else {
            present.push(ticket);
        }
    }
    tickets::keep_alive(&app.db, &to_renew, now).await?;
    if is_first {
        tickets::let_lapse(&app.db, &gone, now).await?;
    }
    if present.len() < 2 || !(is_first || has_news) {
        return Ok(());
    }
    let blocks = tickets::blocks_among_waiting(&app.db).await?.into_iter().collect();
    for tables in pairing::tables(&present, &blocks, now).chunks(TABLES_IN_A_COMMIT) {
        seat(app, tables).await?;
    }
    Ok(())
}

/// A match and its players' tickets commit together, so that nobody lands in two.
async fn seat(app: &App, tables: &[Table<'_>]) -> Result<()> {
    let users_at = |table: &[&Waiting]| table.iter().map(|it| it.user_id).collect::<Vec<UserId>>();
    let everyone: Vec<UserId> = tables.iter().flat_map(|(_, table)| users_at(table)).collect();
    let mut tx = app.db.begin().await?;
    let still_waiting = tickets::lock(&mut tx, &everyone).await?;
    let still_waits = |it: &&Waiting| still_waiting.contains(&(it.user_id, it.game.clone()));
    let mut made = Vec::new();
    for (game, table) in tables.iter().filter(|(_, table)| table.iter().all(still_waits)) {
        let setup = Setup::new(*game, &Value::Null).map_err(Problem::internal)?;
        let rated = table.iter().all(|ticket| !ticket.guest);
        let players = table.iter().map(|ticket| Player {
            id: ticket.user_id,
            public_id: ticket.public_id.clone(),
            nickname: ticket.nickname.clone(),
        });
        let (id, public_id) =
            matches::create_from_queue(&mut tx, setup, players.collect(), rated).await?;
        tickets::assign(&mut tx, &users_at(table), id).await?;
        made.push((public_id, table));
    }
    tx.commit().await?;
    for (match_id, table) in &made {
        for ticket in *table {
            app.hub.tell(&ticket.public_id, Outgoing::Matched { match_id }.into());
        }
    }
    Ok(())
}
