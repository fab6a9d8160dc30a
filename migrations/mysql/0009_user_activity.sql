-- A row for each quarter of an hour in which a user did something. Quarters add up to the days
-- of every time zone.
CREATE TABLE user_activity (
    user_id BIGINT NOT NULL,
    quarter_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, quarter_at),
    KEY activity_by_time (quarter_at),
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
