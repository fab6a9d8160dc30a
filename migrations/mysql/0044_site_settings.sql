-- One row, with the id 1, once an administrator has changed anything.
CREATE TABLE site_settings (
    id BIGINT NOT NULL PRIMARY KEY,
    -- A JSON object. What it lacks has its default.
    settings MEDIUMTEXT NOT NULL
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
