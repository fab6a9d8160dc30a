CREATE TABLE push_subscriptions (
    session_id INTEGER PRIMARY KEY REFERENCES sessions (id) ON DELETE CASCADE,
    user_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    endpoint TEXT NOT NULL,
    endpoint_hash BLOB NOT NULL UNIQUE,
    service TEXT NOT NULL,
    p256dh BLOB NOT NULL,
    auth BLOB NOT NULL,
    language TEXT NOT NULL,
    time_zone TEXT NOT NULL,
    quiet_from TEXT,
    quiet_until TEXT,
    changed_at INTEGER NOT NULL
) STRICT;

CREATE INDEX subscriptions_by_user ON push_subscriptions (user_id);
