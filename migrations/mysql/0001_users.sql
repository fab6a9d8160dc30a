-- Every time in this schema is in milliseconds since 1970, UTC.
CREATE TABLE users (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    public_id VARCHAR(32) NOT NULL,
    nickname VARCHAR(30) NOT NULL,
    -- The keys are folded for comparison, which can turn one code point into 18.
    nickname_key VARCHAR(600) NOT NULL,
    email VARCHAR(254),
    email_key VARCHAR(254),
    password_hash VARCHAR(255),
    role VARCHAR(16) NOT NULL,
    created_at BIGINT NOT NULL,
    -- NULL while the user is a guest.
    registered_at BIGINT,
    UNIQUE KEY public_id (public_id),
    UNIQUE KEY nickname_key (nickname_key),
    UNIQUE KEY email_key (email_key),
    KEY users_by_creation (created_at)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
