CREATE TABLE club_members (
    id INTEGER PRIMARY KEY,
    club_id INTEGER NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    user_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    role TEXT NOT NULL,
    joined_at INTEGER NOT NULL,
    name TEXT,
    code_hash BLOB UNIQUE,
    request_key BLOB,
    hand_over_hash BLOB UNIQUE,
    hand_over_until INTEGER,
    UNIQUE (club_id, user_id)
) STRICT;

CREATE INDEX members_by_user ON club_members (user_id, role);
