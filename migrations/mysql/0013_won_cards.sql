-- The one copy of each starter that everybody has is not counted here.
CREATE TABLE won_cards (
    user_id BIGINT NOT NULL,
    card VARCHAR(64) NOT NULL,
    copies BIGINT NOT NULL,
    PRIMARY KEY (user_id, card),
    FOREIGN KEY (user_id) REFERENCES collections (user_id) ON DELETE CASCADE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
