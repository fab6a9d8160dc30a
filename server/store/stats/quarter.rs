//! What happened in a quarter of an hour, read from the tables themselves.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::tally::{self, EndedSeat, Tally};
use crate::base::time::{HOUR, QUARTER, Timestamp};
use crate::platform::db::{Db, sql};

/// Digests store this. A change to it needs a migration that empties them.
#[derive(Default, Serialize, Deserialize)]
pub struct Quarter {
    start: i64,
    /// The internal ids of the new users, guests included.
    pub arrived: Vec<i64>,
    pub registrations: u64,
    pub active: Vec<i64>,
    /// The matches that ended, by game.
    pub games: Vec<(String, Tally)>,
}

impl Quarter {
    pub fn start(&self) -> Timestamp {
        Timestamp(self.start)
    }
}

/// Visits the quarters of `span` in order. One that `span` cuts has only its part of the matches
/// and users, but all of its activity, which is known no more exactly.
pub async fn read(
    db: &Db,
    span: Range<Timestamp>,
    mut visit: impl FnMut(Quarter),
) -> sqlx::Result<()> {
    let mut from = span.start;
    while from < span.end {
        // An hour at a time, so that no statement is long, however busy the site.
        let to = span.end.min(from.floor(HOUR) + HOUR);
        let quarters = read_at_once(db, from, to).await?;
        from = if quarters.is_empty() { next_event(db, to).await?.unwrap_or(span.end) } else { to };
        quarters.into_values().for_each(&mut visit);
    }
    Ok(())
}

/// The time of the first thing that happened at `from` or later.
pub async fn next_event(db: &Db, from: Timestamp) -> sqlx::Result<Option<Timestamp>> {
    let firsts = sql("SELECT MIN(created_at) FROM users WHERE created_at >= ?")
        .push("UNION ALL SELECT MIN(registered_at) FROM users WHERE registered_at >= ?")
        .push("UNION ALL SELECT MIN(quarter_at) FROM user_activity WHERE quarter_at >= ?")
        .push("UNION ALL SELECT * FROM (SELECT ended_at FROM matches WHERE ended_at >= ?")
        .push("AND origin <> 'offline' ORDER BY ended_at LIMIT 1) first_end");
    let firsts = firsts.bind(from).bind(from).bind(from).bind(from);
    Ok(firsts.column::<Option<Timestamp>>(db).await?.into_iter().flatten().min())
}

async fn read_at_once(
    db: &Db,
    from: Timestamp,
    to: Timestamp,
) -> sqlx::Result<BTreeMap<Timestamp, Quarter>> {
    let arrivals = sql("SELECT created_at, id FROM users WHERE created_at >= ? AND created_at < ?");
    let registrations =
        sql("SELECT registered_at FROM users WHERE registered_at >= ? AND registered_at < ?");
    let activity = sql(
        "SELECT quarter_at, user_id FROM user_activity WHERE quarter_at >= ? AND quarter_at < ?",
    );
    let seats = sql("SELECT s.match_id, m.game, m.started_at, m.ended_at, m.end_reason, m.moves,")
        .push("s.bot, s.moved_first, s.outcome, s.points, s.waited_ms")
        .push("FROM matches m JOIN match_seats s ON s.match_id = m.id")
        // A device can make up an offline match, and sends it after its day has been digested.
        .push("WHERE m.ended_at >= ? AND m.ended_at < ? AND m.origin <> 'offline'");

    let mut quarters = BTreeMap::new();
    for (at, user) in arrivals.bind(from).bind(to).all(db).await? {
        containing(&mut quarters, at).arrived.push(user);
    }
    for at in registrations.bind(from).bind(to).column(db).await? {
        containing(&mut quarters, at).registrations += 1;
    }
    for (at, user) in activity.bind(from.floor(QUARTER)).bind(to).all(db).await? {
        containing(&mut quarters, at).active.push(user);
    }
    let mut seats: Vec<EndedSeat> = seats.bind(from).bind(to).all(db).await?;
    seats.sort_by_key(|seat| seat.match_id);
    for table in seats.chunk_by(|one, other| one.match_id == other.match_id) {
        let games = &mut containing(&mut quarters, table[0].ended_at).games;
        tally::entry(games, &table[0].game).count(table);
    }
    Ok(quarters)
}

fn containing(quarters: &mut BTreeMap<Timestamp, Quarter>, at: Timestamp) -> &mut Quarter {
    let start = at.floor(QUARTER);
    quarters.entry(start).or_insert_with(|| Quarter { start: start.0, ..Quarter::default() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_form_is_fixed() {
        let stored = b"\x80\x01\x01\x02\x03\x02\x04\x06\x01\x06gomoku\x01\x02\x03\x04\x05\x06\x07\x08\x01\x02\x09\x0a\x0b";
        let quarter: Quarter = postcard::from_bytes(stored).unwrap();
        let tally = serde_json::json!({
            "matches": 1, "milliseconds": 2, "moves": 3, "draws": 4, "first_mover_wins": 5,
            "landlord_wins": 6, "queue_waits": 7, "queue_milliseconds": 8,
            "against_bots": [["hard", {"win": 9, "lose": 10, "draw": 11}]],
        });
        let expected = serde_json::json!({
            "start": 64, "arrived": [1], "registrations": 3, "active": [2, 3], "games": [["gomoku", tally]],
        });
        assert_eq!(serde_json::json!(quarter), expected);
    }
}
