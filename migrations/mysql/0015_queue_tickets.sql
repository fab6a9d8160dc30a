-- At most one for each user. It is waiting until it names a match.
CREATE TABLE queue_tickets (
    user_id BIGINT NOT NULL PRIMARY KEY,
    game VARCHAR(32) NOT NULL,
    joined_at BIGINT NOT NULL,
    -- When its owner last polled or had a socket, to within a few seconds.
    seen_at BIGINT NOT NULL,
    match_id BIGINT,
    KEY tickets_by_match (match_id),
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE,
    FOREIGN KEY (match_id) REFERENCES matches (id) ON DELETE CASCADE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
