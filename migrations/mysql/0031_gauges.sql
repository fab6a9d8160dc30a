-- Figures that a running server has only in memory, written down for the command line.
CREATE TABLE gauges (
    name VARCHAR(64) NOT NULL PRIMARY KEY,
    reading BIGINT NOT NULL,
    read_at BIGINT NOT NULL
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
