-- A seat has no points until its match is over.
CREATE INDEX seats_by_points ON match_seats (user_id, points);
