-- Whether an administrator has named the user as one who may make clubs.
ALTER TABLE users ADD COLUMN club_maker BOOLEAN NOT NULL DEFAULT FALSE;
