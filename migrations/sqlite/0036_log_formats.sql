-- The newest form of log that the node can read.
ALTER TABLE nodes ADD COLUMN log_format INTEGER NOT NULL DEFAULT 1;
