CREATE TABLE tournaments (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    public_id VARCHAR(32) NOT NULL,
    name VARCHAR(60) NOT NULL,
    organiser_id BIGINT NOT NULL,
    -- NULL if it is open to whoever has its id.
    club_id BIGINT,
    -- A hash of the organiser and their Idempotency-Key.
    request_key BINARY(32),
    -- These four are as in `matches`.
    game VARCHAR(32) NOT NULL,
    options TEXT NOT NULL,
    turn_seconds BIGINT NOT NULL,
    clock VARCHAR(255),
    -- swiss, whose length is in rounds, or arena, whose length is in minutes.
    format VARCHAR(16) NOT NULL,
    length BIGINT NOT NULL,
    break_seconds BIGINT NOT NULL,
    status VARCHAR(16) NOT NULL,
    -- How many times players have been paired. A pairing is stored only if this has not moved on.
    round BIGINT NOT NULL DEFAULT 0,
    next_round_at BIGINT,
    -- Games that end after this do not count.
    ends_at BIGINT,
    paused_at BIGINT,
    created_at BIGINT NOT NULL,
    started_at BIGINT,
    ended_at BIGINT,
    UNIQUE KEY public_id (public_id),
    UNIQUE KEY request_key (request_key),
    KEY tournaments_by_status (status),
    FOREIGN KEY (organiser_id) REFERENCES users (id),
    FOREIGN KEY (club_id) REFERENCES clubs (id) ON DELETE CASCADE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
