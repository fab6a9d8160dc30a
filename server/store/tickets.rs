//! The `queue_tickets` table.

use std::time::Duration;

use game_core::GameId;
use match_core::Player;

use super::users;
use crate::base::ids::{MatchId, UserId};
use crate::base::time::{self, Timestamp};
use crate::platform::db::{Db, DbOrTx, Sql, Tx, sql};

/// A ticket whose owner has not been seen for this long lapses.
const LIFETIME: Duration = Duration::from_secs(15);
/// Being seen is written down no more often than this.
const NOTE_EVERY: Duration = Duration::from_secs(3);
/// How long two have waited for a third before they are offered a bot.
const OFFER_BOT_AFTER: Duration = Duration::from_secs(10);
/// The oldest tickets that one round looks at.
const MOST_IN_A_ROUND: usize = 1_000;

#[derive(sqlx::FromRow)]
pub struct Ticket {
    pub game: String,
    pub joined_at: Timestamp,
    pub seen_at: Timestamp,
    /// The public id.
    pub match_id: Option<String>,
    pub accepts_bot: bool,
}

/// A ticket without a match, and its owner.
#[derive(Clone, sqlx::FromRow)]
pub struct WaitingTicket {
    pub user_id: UserId,
    pub public_id: String,
    pub nickname: String,
    pub avatar: Option<String>,
    pub guest: bool,
    pub game: String,
    pub rating: Option<i64>,
    pub joined_at: Timestamp,
    pub seen_at: Timestamp,
    pub accepts_bot: bool,
}

impl From<&WaitingTicket> for Player {
    fn from(ticket: &WaitingTicket) -> Self {
        users::player(ticket.user_id, &ticket.public_id, &ticket.nickname, ticket.avatar.as_deref())
    }
}

pub fn needs_renewal(seen_at: Timestamp, now: Timestamp) -> bool {
    now.since(seen_at) >= NOTE_EVERY || time::is_ahead(seen_at, now)
}

pub fn has_lapsed(seen_at: Timestamp, now: Timestamp) -> bool {
    now.since(seen_at) > LIFETIME || time::is_ahead(seen_at, now)
}

/// A ticket whose match is over counts as none.
pub async fn of_user(db: &Db, user: UserId) -> sqlx::Result<Option<Ticket>> {
    sql("SELECT t.game, t.joined_at, t.seen_at, t.accepts_bot, m.public_id AS match_id")
        .push("FROM queue_tickets t LEFT JOIN matches m ON m.id = t.match_id")
        .push("WHERE t.user_id = ? AND (t.match_id IS NULL OR m.status <> 'finished')")
        .bind(user)
        .optional(db)
        .await
}

/// Leaves a ticket alone if it waits for this game already, or its match is live.
pub async fn take(db: &Db, user: UserId, game: GameId) -> sqlx::Result<()> {
    let (now, game) = (time::now(), game.name());
    // A repeated tap writes nothing, and the rest hold no transaction open, so that a rush on the
    // queue keeps SQLite's one writer from the matches as little as can be.
    if of_user(db, user).await?.is_some_and(|it| it.match_id.is_some() || it.game == game) {
        return Ok(());
    }
    sql("INSERT INTO queue_tickets (user_id, game, joined_at, seen_at)")
        .values([[user.into(), game.into(), now.into(), now.into()]])
        .keep_on_conflict("user_id")
        .execute(db)
        .await?;
    sql("UPDATE queue_tickets SET game = ?, joined_at = ?, seen_at = ?, match_id = NULL,")
        .push("accepts_bot = FALSE")
        .push("WHERE user_id = ? AND ((match_id IS NULL AND game <> ?) OR EXISTS (SELECT 1")
        .push("FROM matches m WHERE m.id = queue_tickets.match_id AND m.status = 'finished'))")
        .bind(game)
        .bind(now)
        .bind(now)
        .bind(user)
        .bind(game)
        .execute(db)
        .await
        .map(drop)
}

pub async fn leave<'a>(on: impl Into<DbOrTx<'a>>, user: UserId) -> sqlx::Result<()> {
    let delete = sql("DELETE FROM queue_tickets WHERE user_id = ? AND match_id IS NULL");
    delete.bind(user).execute(on).await.map(drop)
}

pub async fn cancel_all_for(tx: &mut Tx, game: &str) -> sqlx::Result<()> {
    let delete = sql("DELETE FROM queue_tickets WHERE game = ? AND match_id IS NULL");
    delete.bind(game).execute(tx).await.map(drop)
}

/// The user has resigned the match that their ticket led to, and may take a new one.
pub async fn release(tx: &mut Tx, user: UserId, id: MatchId) -> sqlx::Result<()> {
    let delete = sql("DELETE FROM queue_tickets WHERE user_id = ? AND match_id = ?");
    delete.bind(user).bind(id).execute(tx).await.map(drop)
}

/// How many others wait for `game`, without those whom a block keeps from `user`.
pub async fn count_others(db: &Db, user: UserId, game: &str) -> sqlx::Result<i64> {
    others(user, game).number(db).await
}

fn others(user: UserId, game: &str) -> Sql {
    sql("SELECT COUNT(*) FROM queue_tickets WHERE match_id IS NULL AND game = ? AND user_id <> ?")
        .push("AND user_id NOT IN (SELECT blocked_id FROM blocks WHERE user_id = ?)")
        .push("AND user_id NOT IN (SELECT user_id FROM blocks WHERE blocked_id = ?)")
        .bind(game)
        .bind(user)
        .bind(user)
        .bind(user)
}

/// Whether the user and another have waited a while for a game of three, and no third has come.
pub async fn has_bot_offer(db: &Db, user: UserId, ticket: &Ticket) -> sqlx::Result<bool> {
    let joined_by = time::now() - OFFER_BOT_AFTER;
    let is_for_three = GameId::from_name(&ticket.game).is_some_and(|game| game.info().seats == 3);
    if !is_for_three || ticket.match_id.is_some() || ticket.joined_at > joined_by {
        return Ok(false);
    }
    Ok(others(user, &ticket.game).push("AND joined_at <= ?").bind(joined_by).number(db).await? > 0)
}

/// It holds for this wait only, which began at `joined_at`.
pub async fn accept_bot(db: &Db, user: UserId, joined_at: Timestamp) -> sqlx::Result<()> {
    let update = sql("UPDATE queue_tickets SET accepts_bot = TRUE")
        .push("WHERE user_id = ? AND joined_at = ? AND match_id IS NULL");
    update.bind(user).bind(joined_at).execute(db).await.map(drop)
}

pub async fn keep_alive(db: &Db, users: &[UserId], now: Timestamp) -> sqlx::Result<()> {
    if users.is_empty() {
        return Ok(());
    }
    let update = sql("UPDATE queue_tickets SET seen_at = ? WHERE user_id IN").bind(now);
    update.list(users.iter().copied()).execute(db).await.map(drop)
}

/// Deletes these users' tickets, unless one was renewed just now.
pub async fn let_lapse(db: &Db, users: &[UserId], now: Timestamp) -> sqlx::Result<()> {
    if users.is_empty() {
        return Ok(());
    }
    let delete = sql("DELETE FROM queue_tickets WHERE seen_at NOT BETWEEN ? AND ?");
    let delete = delete.bind(now - LIFETIME).bind(now + LIFETIME).push("AND user_id IN");
    delete.list(users.iter().copied()).execute(db).await.map(drop)
}

/// The longest wait first.
pub async fn waiting(db: &Db) -> sqlx::Result<Vec<WaitingTicket>> {
    sql("SELECT t.user_id, u.public_id, u.nickname, u.registered_at IS NULL AS guest, t.game,")
        .push("u.avatar, r.rating, t.joined_at, t.seen_at, t.accepts_bot FROM queue_tickets t")
        .push("JOIN users u ON u.id = t.user_id")
        .push("LEFT JOIN ratings r ON r.user_id = t.user_id AND r.game = t.game")
        // A ticket may have been on its way as child mode began.
        .push("WHERE t.match_id IS NULL AND t.user_id NOT IN (SELECT user_id FROM child_modes)")
        .push("ORDER BY t.joined_at, t.user_id LIMIT ?")
        .bind(MOST_IN_A_ROUND)
        .all(db)
        .await
}

/// The blocks between waiting users: who made each, and against whom.
pub async fn blocks_among_waiting(db: &Db) -> sqlx::Result<Vec<(UserId, UserId)>> {
    sql("SELECT b.user_id, b.blocked_id FROM queue_tickets t")
        .push("JOIN blocks b ON b.user_id = t.user_id")
        .push("JOIN queue_tickets o ON o.user_id = b.blocked_id")
        .push("WHERE t.match_id IS NULL AND o.match_id IS NULL")
        .all(db)
        .await
}

/// A ticket that still waits, as it is under the lock.
#[derive(sqlx::FromRow)]
pub struct LockedTicket {
    user_id: UserId,
    game: String,
    accepts_bot: bool,
    match_id: Option<MatchId>,
}

impl LockedTicket {
    /// Whether its owner still wants what they wanted when `read` was read.
    pub fn agrees_with(&self, read: &WaitingTicket) -> bool {
        let still_accepts = self.accepts_bot || !read.accepts_bot;
        self.user_id == read.user_id && self.game == read.game && still_accepts
    }
}

/// Locks these users' tickets, and gives those that still wait.
pub async fn lock(tx: &mut Tx, users: &[UserId]) -> sqlx::Result<Vec<LockedTicket>> {
    // By the primary key alone, which everyone else locks first too.
    let select =
        sql("SELECT user_id, game, accepts_bot, match_id FROM queue_tickets WHERE user_id IN");
    let select = select.list(users.iter().copied()).push("ORDER BY user_id").for_update();
    let tickets: Vec<LockedTicket> = select.all(tx).await?;
    Ok(tickets.into_iter().filter(|ticket| ticket.match_id.is_none()).collect())
}

/// Gives the tickets their match, whose seats keep the length of each wait for the statistics.
pub async fn assign(tx: &mut Tx, users: &[UserId], id: MatchId) -> sqlx::Result<()> {
    let update = sql("UPDATE queue_tickets SET match_id = ? WHERE user_id IN").bind(id);
    update.list(users.iter().copied()).execute(&mut *tx).await?;
    sql("UPDATE match_seats SET waited_ms = ? - (SELECT t.joined_at FROM queue_tickets t")
        .push("WHERE t.user_id = match_seats.user_id) WHERE match_id = ?")
        .bind(time::now())
        .bind(id)
        .execute(tx)
        .await
        .map(drop)
}
