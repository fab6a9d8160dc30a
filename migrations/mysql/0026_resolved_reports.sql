ALTER TABLE reports ADD COLUMN resolved_at BIGINT;
