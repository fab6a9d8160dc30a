-- Always empty, as several nodes need MySQL. It lets both databases run the same queries.
CREATE TABLE nodes (
    id INTEGER PRIMARY KEY,
    lease_until INTEGER NOT NULL,
    stint INTEGER NOT NULL,
    has_redis INTEGER NOT NULL
) STRICT;
