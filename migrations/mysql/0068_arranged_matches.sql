-- The club, and the public id of the tournament, that seated a match's players. Neither has a key,
-- which would cost every match a write. They are found through the seats.
ALTER TABLE matches ADD COLUMN club_id BIGINT, ADD COLUMN tournament VARCHAR(32);
