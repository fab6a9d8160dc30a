CREATE TABLE site_settings (
    id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL
) STRICT;
