-- Keys that the server generates once, such as the one that signs access tokens.
CREATE TABLE secrets (
    name VARCHAR(64) NOT NULL PRIMARY KEY,
    secret VARBINARY(255) NOT NULL
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
