ALTER TABLE ratings ADD COLUMN hidden INTEGER NOT NULL DEFAULT FALSE;

DROP INDEX ratings_by_rank;
CREATE INDEX ratings_by_rank ON ratings (game, hidden, rating, user_id, deviation, matches);
