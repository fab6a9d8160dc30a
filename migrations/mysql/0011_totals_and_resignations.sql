ALTER TABLE match_seats
    -- The seat's points from the earlier matches at this table, of which this is a rematch.
    ADD COLUMN carried_points BIGINT NOT NULL DEFAULT 0,
    -- Set at the end, for someone who left a match that the others played on. Their outcome is lose.
    ADD COLUMN resigned BOOLEAN NOT NULL DEFAULT FALSE;
