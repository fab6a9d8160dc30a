-- A row for each user who is in child mode.
CREATE TABLE child_modes (
    user_id BIGINT NOT NULL PRIMARY KEY,
    pin_hash VARCHAR(255) NOT NULL,
    -- The tries since the PIN was last given right, and the time of the latest.
    pin_tries BIGINT NOT NULL DEFAULT 0,
    pin_tried_at BIGINT NOT NULL DEFAULT 0,
    daily_minutes BIGINT,
    time_zone VARCHAR(64) NOT NULL,
    -- The time played on the day of played_at, which is that of the child's latest move.
    played_ms BIGINT NOT NULL DEFAULT 0,
    played_at BIGINT NOT NULL DEFAULT 0,
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
