-- The table holds every link that is mailed. The purpose is password, pin or email.
ALTER TABLE password_resets ADD COLUMN purpose VARCHAR(16) NOT NULL DEFAULT 'password';
