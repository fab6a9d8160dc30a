-- What a club's leaders have done. It holds no pupil's name.
CREATE TABLE club_log (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    club_id BIGINT NOT NULL,
    leader_id BIGINT NOT NULL,
    action VARCHAR(32) NOT NULL,
    user_id BIGINT,
    detail VARCHAR(255),
    created_at BIGINT NOT NULL,
    KEY log_by_club (club_id, id),
    FOREIGN KEY (club_id) REFERENCES clubs (id) ON DELETE CASCADE,
    FOREIGN KEY (leader_id) REFERENCES users (id),
    FOREIGN KEY (user_id) REFERENCES users (id)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
