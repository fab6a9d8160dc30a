-- match_rules is the version of the rules that all games share. last_seen is when each seat's
-- occupant was last at the table, as a JSON list, noted when the match leaves memory.
ALTER TABLE matches ADD COLUMN match_rules BIGINT NOT NULL DEFAULT 1, ADD COLUMN last_seen VARCHAR(255);
