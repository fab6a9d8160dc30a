-- The nodes of a site that has several.
CREATE TABLE nodes (
    id BIGINT NOT NULL PRIMARY KEY,
    -- By the database's clock.
    lease_until BIGINT NOT NULL,
    -- Rises whenever the node may have missed messages.
    stint BIGINT NOT NULL,
    has_redis BOOLEAN NOT NULL
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
