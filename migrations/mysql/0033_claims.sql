-- Which node has each match in memory. A table of its own, so that a single node never pays for it.
CREATE TABLE claims (
    -- Every write of the match names it, and fails once this row has gone.
    epoch BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    match_id BIGINT NOT NULL,
    node_id BIGINT NOT NULL,
    UNIQUE KEY match_id (match_id),
    FOREIGN KEY (match_id) REFERENCES matches (id) ON DELETE CASCADE,
    FOREIGN KEY (node_id) REFERENCES nodes (id) ON DELETE CASCADE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
