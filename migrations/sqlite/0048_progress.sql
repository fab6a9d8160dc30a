CREATE TABLE progress (
    user_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    game TEXT NOT NULL,
    kind TEXT NOT NULL,
    item TEXT NOT NULL,
    stars INTEGER NOT NULL,
    earned_at INTEGER NOT NULL,
    PRIMARY KEY (user_id, game, kind, item)
) STRICT, WITHOUT ROWID;
