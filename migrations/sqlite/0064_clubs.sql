CREATE TABLE clubs (
    id INTEGER PRIMARY KEY,
    public_id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE,
    request_key BLOB UNIQUE,
    created_at INTEGER NOT NULL
) STRICT;
