-- The seats that were kept for friends of a match's creator.
CREATE TABLE challenges (
    match_id BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    challenger_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    -- Until the seat is taken, or the match is called off.
    is_open BOOLEAN NOT NULL DEFAULT TRUE,
    PRIMARY KEY (match_id, seat),
    KEY challenges_by_user (user_id, is_open),
    KEY challenges_by_pair (challenger_id, user_id, created_at),
    FOREIGN KEY (match_id) REFERENCES matches (id) ON DELETE CASCADE,
    FOREIGN KEY (challenger_id) REFERENCES users (id),
    FOREIGN KEY (user_id) REFERENCES users (id)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
