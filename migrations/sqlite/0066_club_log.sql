CREATE TABLE club_log (
    id INTEGER PRIMARY KEY,
    club_id INTEGER NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    leader_id INTEGER NOT NULL REFERENCES users (id),
    action TEXT NOT NULL,
    user_id INTEGER REFERENCES users (id),
    detail TEXT,
    created_at INTEGER NOT NULL
) STRICT;

CREATE INDEX log_by_club ON club_log (club_id, id);
CREATE INDEX log_by_user ON club_log (user_id);
