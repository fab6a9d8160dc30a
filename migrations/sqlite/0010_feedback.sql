CREATE TABLE feedback (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER REFERENCES users (id) ON DELETE SET NULL,
    message TEXT NOT NULL,
    contact TEXT,
    created_at INTEGER NOT NULL
) STRICT;

CREATE INDEX feedback_by_user ON feedback (user_id);
