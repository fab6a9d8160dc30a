-- clock is a bank or days, as JSON. unserved_since is when the node that had the match last served,
-- noted as that node is retired. reminded_seq is the turn of whose end its player was last warned.
ALTER TABLE matches ADD COLUMN clock VARCHAR(255), ADD COLUMN unserved_since BIGINT, ADD COLUMN reminded_seq BIGINT;
