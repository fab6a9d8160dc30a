UPDATE matches
SET moves = (
    SELECT COUNT(*) FROM match_entries e
    WHERE e.match_id = matches.id AND e.kind IN ('action', 'timeout')
)
WHERE status = 'finished';
