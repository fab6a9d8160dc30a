CREATE TABLE audit_log (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    created_at BIGINT NOT NULL,
    -- Both are NULL for the command line. The nickname is as it was then.
    admin_id BIGINT,
    admin VARCHAR(30),
    action VARCHAR(32) NOT NULL,
    -- Whom and what it was done to.
    user_id BIGINT,
    match_id BIGINT,
    detail VARCHAR(500),
    FOREIGN KEY (admin_id) REFERENCES users (id),
    FOREIGN KEY (user_id) REFERENCES users (id),
    FOREIGN KEY (match_id) REFERENCES matches (id)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
