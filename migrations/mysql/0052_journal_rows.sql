-- The entries of one commit, of any matches, until they have been folded into `match_logs`.
CREATE TABLE journal_rows (
    journal_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    packed MEDIUMBLOB NOT NULL,
    PRIMARY KEY (journal_id, number),
    FOREIGN KEY (journal_id) REFERENCES journals (id) ON DELETE CASCADE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
