ALTER TABLE users
    ADD COLUMN banned_at BIGINT,
    ADD COLUMN ban_reason VARCHAR(500),
    -- A deleted user's row stays, with nothing personal in it, for their seats to point at.
    ADD COLUMN deleted_at BIGINT,
    ADD KEY users_by_ban (banned_at),
    ADD KEY users_by_registration (registered_at, deleted_at);
