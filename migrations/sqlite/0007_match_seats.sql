CREATE TABLE match_seats (
    match_id INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER REFERENCES users (id),
    bot TEXT,
    brought TEXT,
    moved_first INTEGER NOT NULL DEFAULT 0,
    outcome TEXT,
    points INTEGER,
    PRIMARY KEY (match_id, seat)
) STRICT, WITHOUT ROWID;

CREATE INDEX seats_by_user ON match_seats (user_id, match_id);
