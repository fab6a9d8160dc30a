-- A user gets a row when first needed. Whoever changes or stakes their cards locks it first.
CREATE TABLE collections (
    user_id BIGINT NOT NULL PRIMARY KEY,
    -- The saved deck: card ids with spaces between. Starters fill whatever it lacks.
    deck TEXT NOT NULL,
    FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
