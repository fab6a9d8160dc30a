CREATE TABLE friend_settings (
    user_id BIGINT NOT NULL PRIMARY KEY,
    -- NULL until the user first asks for it.
    code VARCHAR(16),
    friends_may_watch BOOLEAN NOT NULL DEFAULT FALSE,
    UNIQUE KEY code (code),
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
