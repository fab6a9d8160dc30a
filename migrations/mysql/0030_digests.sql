-- What the dashboard needs of each UTC day, worked out from the other tables. Empty it, and the
-- server fills it again.
CREATE TABLE digests (
    day_at BIGINT NOT NULL PRIMARY KEY,
    -- Everything before this time is in this row or an earlier one.
    until_at BIGINT NOT NULL,
    quarters LONGBLOB NOT NULL
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
