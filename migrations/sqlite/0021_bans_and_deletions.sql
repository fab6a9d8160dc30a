ALTER TABLE users ADD COLUMN banned_at INTEGER;
ALTER TABLE users ADD COLUMN ban_reason TEXT;
ALTER TABLE users ADD COLUMN deleted_at INTEGER;

CREATE INDEX users_by_ban ON users (banned_at) WHERE banned_at IS NOT NULL;
CREATE INDEX users_by_registration ON users (registered_at, deleted_at);
