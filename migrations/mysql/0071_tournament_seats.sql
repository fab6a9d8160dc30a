-- One player's place in one pairing. Standings are sums of these rows, and are not stored.
CREATE TABLE tournament_seats (
    tournament_id BIGINT NOT NULL,
    round BIGINT NOT NULL,
    board BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    -- NULL for a bye.
    match_id BIGINT,
    -- Both are NULL until the match's result has been read.
    outcome VARCHAR(16),
    settled_at BIGINT,
    half_points BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, round, board, seat),
    KEY unsettled_seats (tournament_id, outcome),
    FOREIGN KEY (tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE,
    FOREIGN KEY (user_id) REFERENCES users (id),
    FOREIGN KEY (match_id) REFERENCES matches (id)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
