ALTER TABLE sessions ADD COLUMN used_hash BLOB;
