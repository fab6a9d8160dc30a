-- How one user stands with another. Each of the two has a row of their own, so that a refusal
-- changes nothing that the asker can see.
CREATE TABLE friendships (
    user_id BIGINT NOT NULL,
    other_id BIGINT NOT NULL,
    -- friend, sent, received or declined.
    status VARCHAR(16) NOT NULL,
    changed_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, other_id),
    KEY friendships_by_other (other_id),
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE,
    FOREIGN KEY (other_id) REFERENCES users (id) ON DELETE CASCADE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
