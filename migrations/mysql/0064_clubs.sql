CREATE TABLE clubs (
    -- It is drawn at random, since matches keep it after the club has closed.
    id BIGINT NOT NULL PRIMARY KEY,
    public_id VARCHAR(32) NOT NULL,
    name VARCHAR(60) NOT NULL,
    -- For joining.
    code VARCHAR(16) NOT NULL,
    -- A hash of who made it and their Idempotency-Key.
    request_key BINARY(32),
    created_at BIGINT NOT NULL,
    UNIQUE KEY public_id (public_id),
    UNIQUE KEY code (code),
    UNIQUE KEY request_key (request_key)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
