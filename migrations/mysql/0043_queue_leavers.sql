CREATE TABLE queue_leavers (
    user_id BIGINT NOT NULL PRIMARY KEY,
    -- One more for each queue match that the user left, and one fewer for each that they finished.
    strikes BIGINT NOT NULL,
    left_at BIGINT NOT NULL,
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
