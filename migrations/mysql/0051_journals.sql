-- The journals that are open. Every write names one, and fails once its row has gone.
CREATE TABLE journals (
    id BIGINT NOT NULL PRIMARY KEY,
    -- A node's id, or a number that a sole server drew as it started.
    writer BIGINT NOT NULL
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
