ALTER TABLE match_seats ADD COLUMN staked INTEGER NOT NULL DEFAULT 0;

CREATE INDEX seats_by_stake ON match_seats (user_id, staked) WHERE staked = 1;
