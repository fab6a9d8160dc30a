CREATE TABLE tournament_seats (
    tournament_id INTEGER NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    round INTEGER NOT NULL,
    board INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    user_id INTEGER NOT NULL REFERENCES users (id),
    match_id INTEGER REFERENCES matches (id),
    outcome TEXT,
    settled_at INTEGER,
    half_points INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, round, board, seat)
) STRICT, WITHOUT ROWID;

CREATE INDEX unsettled_seats ON tournament_seats (tournament_id, outcome);
CREATE INDEX tournament_seats_by_user ON tournament_seats (user_id);
