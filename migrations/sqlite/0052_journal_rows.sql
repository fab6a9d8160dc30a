CREATE TABLE journal_rows (
    journal_id INTEGER NOT NULL REFERENCES journals (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    packed BLOB NOT NULL,
    PRIMARY KEY (journal_id, number)
) STRICT, WITHOUT ROWID;
