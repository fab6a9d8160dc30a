CREATE TABLE match_entries (
    match_id INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    made_at INTEGER NOT NULL,
    made_by TEXT NOT NULL,
    seat INTEGER,
    kind TEXT NOT NULL,
    detail TEXT,
    PRIMARY KEY (match_id, number)
) STRICT, WITHOUT ROWID;
