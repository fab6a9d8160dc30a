CREATE INDEX changes_by_time ON rating_changes (user_id, made_at);
