ALTER TABLE feedback ADD COLUMN resolved_at INTEGER;
