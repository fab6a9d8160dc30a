ALTER TABLE users ADD COLUMN skeleton BLOB;
ALTER TABLE users ADD COLUMN skeleton_twin INTEGER NOT NULL DEFAULT 0;
ALTER TABLE users ADD COLUMN nickname_locked INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE users ADD COLUMN avatar TEXT;
ALTER TABLE users ADD COLUMN email_status TEXT NOT NULL DEFAULT 'unchecked';

CREATE UNIQUE INDEX users_by_skeleton ON users (skeleton, skeleton_twin);
