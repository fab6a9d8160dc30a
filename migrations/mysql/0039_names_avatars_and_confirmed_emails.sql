ALTER TABLE users
    -- A hash of how the nickname looks. The server fills in those that are NULL when it starts.
    ADD COLUMN skeleton BINARY(32),
    -- 0 for a name that was checked for look-alikes. An older name has the user's id here, so that
    -- older look-alikes can both stay.
    ADD COLUMN skeleton_twin BIGINT NOT NULL DEFAULT 0,
    -- Set by an administrator's rename.
    ADD COLUMN nickname_locked BOOLEAN NOT NULL DEFAULT FALSE,
    ADD COLUMN avatar VARCHAR(16),
    -- unchecked, pending or confirmed.
    ADD COLUMN email_status VARCHAR(16) NOT NULL DEFAULT 'unchecked',
    ADD UNIQUE KEY skeleton (skeleton, skeleton_twin);
