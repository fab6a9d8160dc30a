CREATE TABLE rating_changes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    game TEXT NOT NULL,
    match_id INTEGER NOT NULL REFERENCES matches (id),
    points INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    made_at INTEGER NOT NULL,
    UNIQUE (match_id, user_id)
) STRICT;

CREATE INDEX changes_by_user ON rating_changes (user_id, game, id);
