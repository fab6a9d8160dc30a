//! Reading and tampering with stored logs, without waking their matches.

use std::collections::BTreeMap;

use match_core::Entry;

use super::TestDatabase;

impl TestDatabase {
    /// The packed logs and the journals, by match and number.
    async fn stored_entries(&self) -> BTreeMap<(i64, u32), Entry> {
        let bytes = |text: &str| hex::decode(text).unwrap();
        let mut runs = Vec::new();
        // The journal first, or a fold between the two would hide its entries.
        for row in self.texts("SELECT HEX(packed) FROM journal_rows").await {
            runs.extend(ambush::parsers::unpack_journal_row(&bytes(&row)).unwrap());
        }
        for log in self.texts("SELECT CONCAT(match_id, ' ', HEX(packed)) FROM match_logs").await {
            let (row, packed) = log.split_once(' ').unwrap();
            let entries = ambush::parsers::unpack_log(&bytes(packed)).unwrap();
            assert!(entries.is_sorted_by(|one, next| one.number + 1 == next.number), "{entries:?}");
            runs.push((row.parse().unwrap(), entries));
        }
        let mut all = BTreeMap::new();
        for (row, entries) in runs {
            for entry in entries {
                let same = all.entry((row, entry.number)).or_insert_with(|| entry.clone());
                assert_eq!(*same, entry, "the log in row {row} has forked");
            }
        }
        all
    }

    pub async fn entries_of(&self, match_id: &str) -> Vec<Entry> {
        let (row, all) = (self.row_of(match_id).await, self.stored_entries().await);
        all.into_iter().filter(|((of, _), _)| *of == row).map(|(_, entry)| entry).collect()
    }

    /// How many entries of all matches are of this kind, such as `action`, or by this actor, such
    /// as `clock`.
    pub async fn count_entries(&self, kind_or_actor: &str) -> usize {
        count_of(self.stored_entries().await.values(), kind_or_actor)
    }

    /// Stores every log as release 0.1.0 did, in rows that SQL can change. No match may be in memory.
    pub async fn unpack_logs(&self) {
        let or_null = |value: Option<String>| value.unwrap_or("NULL".to_owned());
        let row = |((row, number), entry): ((i64, u32), Entry)| {
            let Entry { at, by, event, key, .. } = entry;
            let seat = or_null(event.seat().map(|seat| seat.to_string()));
            let detail = or_null(event.detail().map(|detail| format!("'{detail}'")));
            let key = or_null(key.map(|key| key.0.to_string()));
            let (by, kind) = (<&str>::from(by), event.kind());
            format!("({row}, {number}, {}, '{by}', {seat}, '{kind}', {detail}, {key})", at.0)
        };
        let rows: Vec<String> = self.stored_entries().await.into_iter().map(row).collect();
        self.execute(&format!("INSERT INTO match_entries VALUES {}", rows.join(","))).await;
        self.execute("DELETE FROM journal_rows; DELETE FROM match_logs").await;
    }
}

pub fn count_of<'a>(entries: impl IntoIterator<Item = &'a Entry>, kind_or_actor: &str) -> usize {
    let is_it = |entry: &&Entry| [entry.event.kind(), entry.by.into()].contains(&kind_or_actor);
    entries.into_iter().filter(is_it).count()
}
