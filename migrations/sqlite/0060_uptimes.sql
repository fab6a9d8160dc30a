CREATE TABLE uptimes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    node_id INTEGER,
    began_at INTEGER NOT NULL,
    ended_at INTEGER NOT NULL
) STRICT;

CREATE INDEX uptimes_by_end ON uptimes (ended_at);
