-- For counting how often two users have met in the last day.
CREATE INDEX changes_by_time ON rating_changes (user_id, made_at);
