ALTER TABLE match_seats
    -- How long the occupant had waited, in a match that the queue made.
    ADD COLUMN waited_ms BIGINT;
