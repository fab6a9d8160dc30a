CREATE TABLE ratings (
    user_id BIGINT NOT NULL,
    game VARCHAR(32) NOT NULL,
    -- In whole points: 1500 and the sum of the user's changes in this game.
    rating BIGINT NOT NULL,
    -- Both in millionths.
    deviation BIGINT NOT NULL,
    volatility BIGINT NOT NULL,
    matches BIGINT NOT NULL,
    rated_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, game),
    KEY ratings_by_rank (game, rating, user_id),
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
