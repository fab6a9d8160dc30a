CREATE TABLE sessions (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    public_id VARCHAR(32) NOT NULL,
    user_id BIGINT NOT NULL,
    -- The newest generation of refresh token that has been used. An older one revokes the session.
    used_generation BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    last_used_at BIGINT NOT NULL,
    revoked_at BIGINT,
    UNIQUE KEY public_id (public_id),
    KEY sessions_by_last_use (last_used_at),
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
