CREATE TABLE won_cards (
    user_id INTEGER NOT NULL REFERENCES collections (user_id) ON DELETE CASCADE,
    card TEXT NOT NULL,
    copies INTEGER NOT NULL,
    PRIMARY KEY (user_id, card)
) STRICT, WITHOUT ROWID;
