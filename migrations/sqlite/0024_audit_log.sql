CREATE TABLE audit_log (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    created_at INTEGER NOT NULL,
    admin_id INTEGER REFERENCES users (id),
    admin TEXT,
    action TEXT NOT NULL,
    user_id INTEGER REFERENCES users (id),
    match_id INTEGER REFERENCES matches (id),
    detail TEXT
) STRICT;

CREATE INDEX audit_by_user ON audit_log (user_id);
