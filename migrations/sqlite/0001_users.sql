-- Every time in this schema is in milliseconds since 1970, UTC.
-- The MySQL migration of the same number explains each table.
CREATE TABLE users (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    public_id TEXT NOT NULL UNIQUE,
    nickname TEXT NOT NULL,
    nickname_key TEXT NOT NULL UNIQUE,
    email TEXT,
    email_key TEXT UNIQUE,
    password_hash TEXT,
    role TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    registered_at INTEGER
) STRICT;

CREATE INDEX users_by_creation ON users (created_at);
