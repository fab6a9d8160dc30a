-- The newest form of log that the node can read.
ALTER TABLE nodes ADD COLUMN log_format BIGINT NOT NULL DEFAULT 1;
