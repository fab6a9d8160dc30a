CREATE TABLE push_deliveries (
    notification_id INTEGER NOT NULL REFERENCES notifications (id) ON DELETE CASCADE,
    session_id INTEGER NOT NULL,
    due_at INTEGER NOT NULL,
    tries INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (notification_id, session_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX deliveries_by_time ON push_deliveries (due_at);
CREATE INDEX deliveries_by_session ON push_deliveries (session_id);
