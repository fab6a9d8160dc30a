ALTER TABLE reports ADD COLUMN resolved_at INTEGER;
