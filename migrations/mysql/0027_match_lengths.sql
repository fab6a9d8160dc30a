ALTER TABLE matches
    -- Set at the end: the actions and timeouts in the log.
    ADD COLUMN moves BIGINT;
