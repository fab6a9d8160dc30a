CREATE TABLE reviews (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    status TEXT NOT NULL,
    total INTEGER NOT NULL,
    moves TEXT NOT NULL,
    touched_at INTEGER NOT NULL,
    UNIQUE (match_id, seat)
) STRICT;

CREATE INDEX reviews_by_turn ON reviews (status, touched_at);
