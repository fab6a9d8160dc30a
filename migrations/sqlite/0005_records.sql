CREATE TABLE records (
    user_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    game TEXT NOT NULL,
    win INTEGER NOT NULL,
    lose INTEGER NOT NULL,
    draw INTEGER NOT NULL,
    player_score INTEGER NOT NULL,
    computer_score INTEGER NOT NULL,
    PRIMARY KEY (user_id, game)
) STRICT, WITHOUT ROWID;
