CREATE TABLE tournament_entrants (
    tournament_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    -- active, withdrawn or removed.
    status VARCHAR(16) NOT NULL,
    -- A random number, which orders those with equal scores for pairing.
    lot BIGINT NOT NULL,
    -- When they last entered or returned.
    entered_at BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, user_id),
    FOREIGN KEY (tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE,
    FOREIGN KEY (user_id) REFERENCES users (id)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
