ALTER TABLE ratings
    -- Whether the user is banned, deleted or in child mode. It is kept here so that a rank is counted
    -- from the index alone.
    ADD COLUMN hidden BOOLEAN NOT NULL DEFAULT FALSE,
    DROP KEY ratings_by_rank,
    ADD KEY ratings_by_rank (game, hidden, rating, user_id, deviation, matches);
