//! What is stored under a match's own id: its packed log, and any rows that release 0.1.0 wrote.

use std::collections::HashMap;

use match_core::{CommandKey, Entry, Event};

use super::packing::{self, Run};
use crate::base::ids::MatchId;
use crate::base::time::Timestamp;
use crate::platform::db::{Db, Tx, sql};

/// Each number of rows is a prepared statement of its own, and only so many are cached.
const LOGS_IN_A_STATEMENT: usize = 32;
const LENGTHS_IN_A_STATEMENT: usize = 256;

type Cause = Box<dyn std::error::Error>;

/// A match's entries, not yet decoded.
pub struct LogPart {
    rows: Vec<EntryRow>,
    packed: Vec<u8>,
}

#[derive(sqlx::FromRow)]
struct EntryRow {
    number: i64,
    made_at: Timestamp,
    made_by: String,
    seat: Option<i64>,
    kind: String,
    detail: Option<String>,
    command_key: Option<i64>,
}

/// All but what is still in a journal. So a finished match has all its entries here.
pub async fn read(db: &Db, id: MatchId) -> sqlx::Result<LogPart> {
    let select = sql("SELECT (SELECT packed FROM match_logs WHERE match_id = ?),")
        .push("EXISTS (SELECT 1 FROM match_entries WHERE match_id = ?)");
    let (packed, has_rows): (Option<Vec<u8>>, i64) = select.bind(id).bind(id).one(db).await?;
    let mut rows = Vec::new();
    if has_rows != 0 {
        let select = sql("SELECT * FROM match_entries WHERE match_id = ? ORDER BY number");
        rows = select.bind(id).all(db).await?;
    }
    Ok(LogPart { rows, packed: packed.unwrap_or_default() })
}

/// Each run must begin where its match's log ends.
pub async fn append(tx: &mut Tx, runs: &[(MatchId, Run)]) -> sqlx::Result<()> {
    for some in runs.chunks(LOGS_IN_A_STATEMENT) {
        let rows = some
            .iter()
            .map(|(id, run)| [(*id).into(), (run.next_number() - 1).into(), run.packed().into()]);
        let insert = sql("INSERT INTO match_logs (match_id, last_number, packed)").values(rows);
        insert.append_on_conflict("packed", "last_number").execute(&mut *tx).await?;
    }
    Ok(())
}

/// The number of each match's last entry here, or 0.
pub async fn last_numbers(tx: &mut Tx, ids: &[MatchId]) -> sqlx::Result<HashMap<MatchId, u32>> {
    let mut found = HashMap::new();
    for some in ids.chunks(LENGTHS_IN_A_STATEMENT) {
        let select = sql("SELECT m.id, COALESCE(l.last_number,")
            .push("(SELECT MAX(e.number) FROM match_entries e WHERE e.match_id = m.id), 0)")
            .push("FROM matches m LEFT JOIN match_logs l ON l.match_id = m.id WHERE m.id IN")
            .padded_list(some.iter().copied());
        let rows: Vec<(MatchId, i64)> = select.all(&mut *tx).await?;
        found.extend(rows.into_iter().map(|(id, number)| (id, number as u32)));
    }
    Ok(found)
}

impl LogPart {
    /// `tail` is what the journal had before this was read. Some of it may have been folded since.
    pub fn decode(self, tail: Option<Run>) -> Result<Vec<Entry>, Cause> {
        let mut entries: Vec<Entry> =
            self.rows.into_iter().map(EntryRow::decode).collect::<Result<_, _>>()?;
        entries.extend(packing::unpack_log(&self.packed)?);
        let last_number = entries.last().map_or(0, |entry| entry.number);
        let tail = packing::unpack_log(&tail.map(|run| run.packed()).unwrap_or_default())?;
        entries.extend(tail.into_iter().filter(|entry| entry.number > last_number));
        Ok(entries)
    }
}

impl EntryRow {
    fn decode(self) -> Result<Entry, Cause> {
        let seat = self.seat.map(usize::try_from).transpose()?;
        let event = Event::from_parts(&self.kind, seat, self.detail);
        Ok(Entry {
            number: self.number.try_into()?,
            at: self.made_at,
            by: self.made_by.parse()?,
            key: self.command_key.map(CommandKey),
            credit_ms: 0,
            event: event.ok_or_else(|| format!("entry {} is unreadable", self.number))?,
        })
    }
}
