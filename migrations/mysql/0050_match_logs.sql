-- A match's entries, packed. Those of release 0.1.0 stay in `match_entries`, and come before these.
CREATE TABLE match_logs (
    -- Rows are added in this order, which fills the pages. Matches do not end in theirs.
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    match_id BIGINT NOT NULL,
    last_number INT NOT NULL,
    packed MEDIUMBLOB NOT NULL,
    UNIQUE KEY match_id (match_id),
    FOREIGN KEY (match_id) REFERENCES matches (id) ON DELETE CASCADE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
