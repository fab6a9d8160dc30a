-- A notification that is still to be pushed to one device.
CREATE TABLE push_deliveries (
    notification_id BIGINT NOT NULL,
    -- Not a foreign key, or a subscription that ends just then could fail the commit of a move.
    session_id BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    tries BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (notification_id, session_id),
    KEY deliveries_by_time (due_at),
    KEY deliveries_by_session (session_id),
    FOREIGN KEY (notification_id) REFERENCES notifications (id) ON DELETE CASCADE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
