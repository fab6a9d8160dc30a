UPDATE ratings
SET hidden = TRUE
WHERE user_id IN (SELECT id FROM users WHERE banned_at IS NOT NULL OR deleted_at IS NOT NULL);
