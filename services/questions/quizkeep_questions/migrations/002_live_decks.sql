-- The deck of each match that a player is in, or has left while it goes on.
CREATE TABLE live_decks (
    player_id uuid NOT NULL,
    match_id uuid NOT NULL,
    question_ids uuid[] NOT NULL,
    drawn_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (player_id, match_id)
);
