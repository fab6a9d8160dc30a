-- Where a session's device gets Web Push messages.
CREATE TABLE push_subscriptions (
    session_id BIGINT NOT NULL PRIMARY KEY,
    user_id BIGINT NOT NULL,
    endpoint VARCHAR(2048) NOT NULL,
    endpoint_hash BINARY(32) NOT NULL,
    -- The entry of the list of push services that the endpoint matched.
    service VARCHAR(300) NOT NULL,
    -- The browser's public key and authentication secret (RFC 8291).
    p256dh VARBINARY(65) NOT NULL,
    auth VARBINARY(16) NOT NULL,
    language VARCHAR(8) NOT NULL,
    time_zone VARCHAR(64) NOT NULL,
    -- Such as 21:00. Both are NULL without quiet hours.
    quiet_from VARCHAR(5),
    quiet_until VARCHAR(5),
    changed_at BIGINT NOT NULL,
    UNIQUE KEY endpoint_hash (endpoint_hash),
    KEY subscriptions_by_user (user_id),
    FOREIGN KEY (session_id) REFERENCES sessions (id) ON DELETE CASCADE,
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
