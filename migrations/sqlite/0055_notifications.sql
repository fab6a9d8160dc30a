CREATE TABLE notifications (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    match_id INTEGER REFERENCES matches (id) ON DELETE CASCADE,
    sender_id INTEGER REFERENCES users (id) ON DELETE SET NULL,
    created_at INTEGER NOT NULL,
    is_read INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX notifications_by_user ON notifications (user_id, match_id);
CREATE INDEX notifications_by_match ON notifications (match_id);
CREATE INDEX notifications_by_sender ON notifications (sender_id);
