CREATE TABLE matches (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    public_id VARCHAR(32) NOT NULL,
    code VARCHAR(16) NOT NULL,
    game VARCHAR(32) NOT NULL,
    rules_version BIGINT NOT NULL,
    options TEXT NOT NULL,
    seed BINARY(32) NOT NULL,
    turn_seconds BIGINT NOT NULL,
    public BOOLEAN NOT NULL,
    rated BOOLEAN NOT NULL,
    origin VARCHAR(16) NOT NULL,
    created_by BIGINT,
    -- Hashes of the Idempotency-Key header and of the request that it came with.
    idempotency_key BINARY(32),
    request_hash BINARY(32),
    created_at BIGINT NOT NULL,
    -- These four follow from the log, and are kept here for lists and statistics.
    status VARCHAR(16) NOT NULL,
    started_at BIGINT,
    ended_at BIGINT,
    end_reason VARCHAR(16),
    -- When a match that is not in memory next needs attention.
    wake_at BIGINT,
    -- When the seat to act was last given a full turn, because the server had failed it.
    clock_reset_at BIGINT,
    UNIQUE KEY public_id (public_id),
    UNIQUE KEY code (code),
    UNIQUE KEY idempotency_key (created_by, idempotency_key),
    KEY matches_by_status (status, public),
    KEY matches_by_end (ended_at, game, end_reason),
    KEY matches_by_wake (wake_at),
    FOREIGN KEY (created_by) REFERENCES users (id) ON DELETE SET NULL
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
