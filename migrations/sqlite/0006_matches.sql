CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    public_id TEXT NOT NULL UNIQUE,
    code TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    options TEXT NOT NULL,
    seed BLOB NOT NULL,
    turn_seconds INTEGER NOT NULL,
    public INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    origin TEXT NOT NULL,
    created_by INTEGER REFERENCES users (id) ON DELETE SET NULL,
    idempotency_key BLOB,
    request_hash BLOB,
    created_at INTEGER NOT NULL,
    status TEXT NOT NULL,
    started_at INTEGER,
    ended_at INTEGER,
    end_reason TEXT,
    wake_at INTEGER,
    clock_reset_at INTEGER,
    UNIQUE (created_by, idempotency_key)
) STRICT;

CREATE INDEX matches_by_status ON matches (status, public);
CREATE INDEX matches_by_end ON matches (ended_at, game, end_reason);
CREATE INDEX matches_by_wake ON matches (wake_at);
