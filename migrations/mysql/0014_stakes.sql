ALTER TABLE match_seats
    -- Whether the cards in `brought` can be won, until the match ends.
    ADD COLUMN staked BOOLEAN NOT NULL DEFAULT FALSE,
    ADD KEY seats_by_stake (staked, user_id);
