CREATE INDEX seats_by_points ON match_seats (user_id, points);
