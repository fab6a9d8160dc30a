CREATE TABLE queue_tickets (
    user_id INTEGER PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE,
    game TEXT NOT NULL,
    joined_at INTEGER NOT NULL,
    seen_at INTEGER NOT NULL,
    match_id INTEGER REFERENCES matches (id) ON DELETE CASCADE
) STRICT;

CREATE INDEX tickets_by_match ON queue_tickets (match_id);
