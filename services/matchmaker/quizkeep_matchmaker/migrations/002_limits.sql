-- When the player left the match, or was found never to have come. Unlike `left_at_ms`, it is set for practice too.
ALTER TABLE seats ADD COLUMN abandoned_at_ms bigint;
CREATE INDEX seats_abandoned ON seats (player_id, abandoned_at_ms) WHERE abandoned_at_ms IS NOT NULL;

-- Rises each time that a friend who has declined is asked again.
ALTER TABLE invitations ADD COLUMN times_sent smallint NOT NULL DEFAULT 1;
CREATE INDEX invitations_from_player ON invitations (from_player_id);

-- The counts of wrong room codes, as the runtime keeps them. Only release 0.1.0 writes to `wrong_codes`.
CREATE TABLE attempts (key bytea PRIMARY KEY, count integer NOT NULL, resets_at timestamptz NOT NULL);
