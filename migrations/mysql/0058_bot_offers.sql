-- Whether the ticket's owner agrees to a table with a bot in its last seat.
ALTER TABLE queue_tickets ADD COLUMN accepts_bot BOOLEAN NOT NULL DEFAULT FALSE;
