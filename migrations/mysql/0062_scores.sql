-- How two users have done against each other. The one with the lower id comes first, and the wins
-- and losses are theirs.
CREATE TABLE scores (
    user_id BIGINT NOT NULL,
    other_id BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    PRIMARY KEY (user_id, other_id),
    KEY scores_by_other (other_id),
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE,
    FOREIGN KEY (other_id) REFERENCES users (id) ON DELETE CASCADE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
