CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reporter_id INTEGER REFERENCES users (id) ON DELETE SET NULL,
    user_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    match_id INTEGER REFERENCES matches (id) ON DELETE SET NULL,
    reason TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;

CREATE INDEX reports_by_user ON reports (user_id);
