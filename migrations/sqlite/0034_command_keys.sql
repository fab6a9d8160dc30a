-- A hash of the user and the `key` of the command that made the entry, to recognise a resend.
ALTER TABLE match_entries ADD COLUMN command_key INTEGER;
