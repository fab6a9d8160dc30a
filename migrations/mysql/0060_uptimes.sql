-- The spans of time in which a server could take moves. What none of them covers was an outage.
CREATE TABLE uptimes (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    -- NULL for a server that ran alone.
    node_id BIGINT,
    began_at BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    KEY uptimes_by_end (ended_at)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
