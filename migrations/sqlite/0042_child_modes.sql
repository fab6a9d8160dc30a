CREATE TABLE child_modes (
    user_id INTEGER PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE,
    pin_hash TEXT NOT NULL,
    pin_tries INTEGER NOT NULL DEFAULT 0,
    pin_tried_at INTEGER NOT NULL DEFAULT 0,
    daily_minutes INTEGER,
    time_zone TEXT NOT NULL,
    played_ms INTEGER NOT NULL DEFAULT 0,
    played_at INTEGER NOT NULL DEFAULT 0
) STRICT;
