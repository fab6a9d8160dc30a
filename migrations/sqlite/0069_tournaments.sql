CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    public_id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    organiser_id INTEGER NOT NULL REFERENCES users (id),
    club_id INTEGER REFERENCES clubs (id) ON DELETE CASCADE,
    request_key BLOB UNIQUE,
    game TEXT NOT NULL,
    options TEXT NOT NULL,
    turn_seconds INTEGER NOT NULL,
    clock TEXT,
    format TEXT NOT NULL,
    length INTEGER NOT NULL,
    break_seconds INTEGER NOT NULL,
    status TEXT NOT NULL,
    round INTEGER NOT NULL DEFAULT 0,
    next_round_at INTEGER,
    ends_at INTEGER,
    paused_at INTEGER,
    created_at INTEGER NOT NULL,
    started_at INTEGER,
    ended_at INTEGER
) STRICT;

CREATE INDEX tournaments_by_status ON tournaments (status);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id);
CREATE INDEX tournaments_by_club ON tournaments (club_id);
