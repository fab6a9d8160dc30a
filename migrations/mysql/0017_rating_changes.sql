CREATE TABLE rating_changes (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    user_id BIGINT NOT NULL,
    game VARCHAR(32) NOT NULL,
    match_id BIGINT NOT NULL,
    points BIGINT NOT NULL,
    -- After the change.
    rating BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    UNIQUE KEY once_a_match (match_id, user_id),
    KEY changes_by_user (user_id, game, id),
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE,
    FOREIGN KEY (match_id) REFERENCES matches (id)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
