-- It fixes the user's random stake until a match with that stake has counted.
ALTER TABLE collections ADD COLUMN draw_seed INTEGER;
