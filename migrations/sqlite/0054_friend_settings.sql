CREATE TABLE friend_settings (
    user_id INTEGER PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE,
    code TEXT UNIQUE,
    friends_may_watch INTEGER NOT NULL DEFAULT 0
) STRICT;
