CREATE TABLE user_activity (
    user_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    quarter_at INTEGER NOT NULL,
    PRIMARY KEY (user_id, quarter_at)
) STRICT, WITHOUT ROWID;

CREATE INDEX activity_by_time ON user_activity (quarter_at);
