REPLACE INTO scores (user_id, other_id, wins, losses, draws)
SELECT a.user_id, b.user_id, SUM(a.outcome = 'win'), SUM(a.outcome = 'lose'), SUM(a.outcome = 'draw')
FROM match_seats a
JOIN match_seats b ON b.match_id = a.match_id AND b.user_id > a.user_id
JOIN users one ON one.id = a.user_id AND one.deleted_at IS NULL
JOIN users other ON other.id = b.user_id AND other.deleted_at IS NULL
WHERE a.uncounted = FALSE AND b.uncounted = FALSE AND (a.outcome <> b.outcome OR a.outcome = 'draw')
GROUP BY a.user_id, b.user_id;
