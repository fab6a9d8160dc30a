CREATE TABLE digests (
    day_at INTEGER PRIMARY KEY,
    until_at INTEGER NOT NULL,
    quarters BLOB NOT NULL
) STRICT;
