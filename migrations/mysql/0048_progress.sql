CREATE TABLE progress (
    user_id BIGINT NOT NULL,
    game VARCHAR(32) NOT NULL,
    -- rung, lesson or puzzle
    kind VARCHAR(16) NOT NULL,
    item VARCHAR(32) NOT NULL,
    stars BIGINT NOT NULL,
    -- When the user first had that many.
    earned_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, game, kind, item),
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
