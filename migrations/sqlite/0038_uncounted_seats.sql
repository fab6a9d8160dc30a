-- Set at the end, for someone whose record the result did not change, as not everyone had played.
ALTER TABLE match_seats ADD COLUMN uncounted INTEGER NOT NULL DEFAULT 0;
