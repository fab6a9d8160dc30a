CREATE TABLE records (
    user_id BIGINT NOT NULL,
    game VARCHAR(32) NOT NULL,
    win BIGINT NOT NULL,
    lose BIGINT NOT NULL,
    draw BIGINT NOT NULL,
    -- The user's points in all matches, and the bots' points against the user.
    player_score BIGINT NOT NULL,
    computer_score BIGINT NOT NULL,
    PRIMARY KEY (user_id, game),
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
