ALTER TABLE match_seats ADD COLUMN waited_ms INTEGER;
