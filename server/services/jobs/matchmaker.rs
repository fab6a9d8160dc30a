//! The task that turns waiting tickets into matches.

use std::sync::Arc;
use std::time::Duration;

use game_core::{GameId, Level, Setup};
use match_core::{NewMatch, Occupant, Player};
use serde_json::{Value, json};
use tokio::sync::Notify;

use super::pairing;
use crate::base::ids::UserId;
use crate::base::problem::{Problem, Result};
use crate::base::share::Share;
use crate::base::{random, time};
use crate::live::connections::ServerFrame;
use crate::live::hub::Hub;
use crate::platform::db::Db;
use crate::store::tickets::{self, WaitingTicket};
use crate::store::{matches, ratings};

/// Windows widen and tickets lapse with nobody asking.
const ROUND_EVERY: Duration = Duration::from_secs(1);
/// Tickets that come in a rush wait this long for each other, which makes for closer pairs.
const BETWEEN_ROUNDS: Duration = Duration::from_millis(100);
/// On SQLite, a transaction holds up every match's moves.
const TABLES_IN_A_COMMIT: usize = 16;

type Pairing<'a> = (GameId, Vec<&'a WaitingTicket>);

pub async fn run(db: Db, hub: Arc<dyn Hub>, new_ticket: Arc<Notify>) {
    let mut has_news = false;
    loop {
        // The cause is logged already, and the tickets are still there for the next round.
        let _ = round(&db, &*hub, has_news).await;
        tokio::time::sleep(BETWEEN_ROUNDS).await;
        has_news = tokio::time::timeout(ROUND_EVERY, new_ticket.notified()).await.is_ok();
    }
}

/// Every node keeps the tickets of its own sockets alive, and pairs when it has taken a ticket.
/// The first also pairs as time passes.
async fn round(db: &Db, hub: &dyn Hub, has_news: bool) -> Result<()> {
    let is_first = hub.share().is_some_and(Share::is_first);
    let now = time::now();
    let (mut present, mut to_renew, mut gone) = (Vec::new(), Vec::new(), Vec::new());
    for ticket in tickets::waiting(db).await? {
        let is_here = hub.is_here(&ticket.public_id);
        if is_here && tickets::needs_renewal(ticket.seen_at, now) {
            to_renew.push(ticket.user_id);
        }
        if !is_here && tickets::has_lapsed(ticket.seen_at, now) {
            gone.push(ticket.user_id);
        } else {
            present.push(ticket);
        }
    }
    tickets::keep_alive(db, &to_renew, now).await?;
    if is_first {
        tickets::let_lapse(db, &gone, now).await?;
    }
    if present.len() < 2 || !(is_first || has_news) {
        return Ok(());
    }
    let blocks = tickets::blocks_among_waiting(db).await?.into_iter().collect();
    for tables in pairing::tables(&present, &blocks, now).chunks(TABLES_IN_A_COMMIT) {
        seat(db, hub, tables).await?;
    }
    Ok(())
}

/// A match and its players' tickets commit together, so that nobody lands in two.
async fn seat(db: &Db, hub: &dyn Hub, tables: &[Pairing<'_>]) -> Result<()> {
    let users_at =
        |table: &[&WaitingTicket]| table.iter().map(|it| it.user_id).collect::<Vec<UserId>>();
    let everyone: Vec<UserId> = tables.iter().flat_map(|(_, table)| users_at(table)).collect();
    let mut tx = db.begin().await?;
    let still_waiting = tickets::lock(&mut tx, &everyone).await?;
    let still_waits =
        |it: &&WaitingTicket| still_waiting.iter().any(|locked| locked.agrees_with(it));
    let mut made = Vec::new();
    for (game, table) in tables.iter().filter(|(_, table)| table.iter().all(still_waits)) {
        let setup = Setup::new(*game, &options_for(*game)).map_err(Problem::internal)?;
        let needs_bot = table.len() < game.info().seats;
        let rated = !needs_bot
            && table.iter().all(|ticket| !ticket.guest)
            && ratings::may_be_rated(&mut tx, &users_at(table), time::now()).await?;
        let players = random::shuffled(table.iter().copied().map(Player::from).collect());
        let mut new = NewMatch::from_queue(setup, players, rated, random::match_ids(), time::now());
        if needs_bot {
            new.seats.insert(random::below(table.len() + 1), Occupant::Bot(Level::Normal));
        }
        let id = matches::insert(&mut tx, &new, None).await?;
        tickets::assign(&mut tx, &users_at(table), id).await?;
        made.push((new.header.public_id, table));
    }
    tx.commit().await?;
    for (match_id, table) in &made {
        for ticket in *table {
            hub.send_to_user(&ticket.public_id, ServerFrame::Matched { match_id }.into());
        }
    }
    Ok(())
}

/// A game's defaults, unless those suit strangers badly.
fn options_for(game: GameId) -> Value {
    match game {
        // Careful players mostly draw under the classic rules.
        GameId::ForestAmbush => json!({"rules": "dusk"}),
        _ => Value::Null,
    }
}
