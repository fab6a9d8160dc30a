CREATE TABLE match_seats (
    match_id BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    -- Both are NULL while the seat is open.
    user_id BIGINT,
    bot VARCHAR(16),
    -- JSON, in games where a seat brings something such as a deck.
    brought TEXT,
    moved_first BOOLEAN NOT NULL DEFAULT FALSE,
    -- win, lose or draw; NULL before the end and after an abort.
    outcome VARCHAR(8),
    points BIGINT,
    PRIMARY KEY (match_id, seat),
    KEY seats_by_user (user_id, match_id),
    FOREIGN KEY (match_id) REFERENCES matches (id) ON DELETE CASCADE,
    FOREIGN KEY (user_id) REFERENCES users (id)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
