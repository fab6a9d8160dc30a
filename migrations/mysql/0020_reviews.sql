CREATE TABLE reviews (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    match_id BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    -- working, done or failed.
    status VARCHAR(16) NOT NULL,
    -- How many moves there are to grade, and a JSON list of those that are graded.
    total BIGINT NOT NULL,
    moves MEDIUMTEXT NOT NULL,
    -- When it was asked for or last got on. The one that has waited longest is next.
    touched_at BIGINT NOT NULL,
    UNIQUE KEY once_a_seat (match_id, seat),
    KEY reviews_by_turn (status, touched_at),
    FOREIGN KEY (match_id) REFERENCES matches (id) ON DELETE CASCADE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
