-- The log that a match is rebuilt from. Its key stops a writer that is behind from forking it.
CREATE TABLE match_entries (
    match_id BIGINT NOT NULL,
    number INT NOT NULL,
    made_at BIGINT NOT NULL,
    made_by VARCHAR(8) NOT NULL,
    seat TINYINT,
    kind VARCHAR(16) NOT NULL,
    detail VARCHAR(255),
    PRIMARY KEY (match_id, number),
    FOREIGN KEY (match_id) REFERENCES matches (id) ON DELETE CASCADE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
