-- The hash of the token of used_generation that was used. Another of that generation revokes the session.
ALTER TABLE sessions ADD COLUMN used_hash BINARY(32);
