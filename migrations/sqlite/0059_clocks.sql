ALTER TABLE matches ADD COLUMN clock TEXT;
ALTER TABLE matches ADD COLUMN unserved_since INTEGER;
ALTER TABLE matches ADD COLUMN reminded_seq INTEGER;
