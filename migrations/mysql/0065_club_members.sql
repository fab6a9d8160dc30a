CREATE TABLE club_members (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    club_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    -- leader, member or pupil. A pupil's account was made by the club.
    role VARCHAR(16) NOT NULL,
    joined_at BIGINT NOT NULL,
    -- The rest is NULL for someone who was never a pupil. Only leaders see the name.
    name VARCHAR(60),
    code_hash BINARY(32),
    -- A hash of the request that made the pupil, if that had an Idempotency-Key.
    request_key BINARY(32),
    -- Of the link with which a parent takes the account over.
    hand_over_hash BINARY(32),
    hand_over_until BIGINT,
    UNIQUE KEY members_by_club (club_id, user_id),
    UNIQUE KEY code_hash (code_hash),
    UNIQUE KEY hand_over_hash (hand_over_hash),
    KEY members_by_user (user_id, role),
    FOREIGN KEY (club_id) REFERENCES clubs (id) ON DELETE CASCADE,
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
