-- The latest news of each player's ban. `until_ms` is 0 once the player is back on the leaderboards.
CREATE TABLE bans (
    player_id uuid PRIMARY KEY,
    version   bigint NOT NULL,
    until_ms  bigint NOT NULL
);
CREATE INDEX bans_by_end ON bans (until_ms) WHERE until_ms > 0;

-- A banned player's `matches` are stored negated. That takes their lines out of the index `leaderboards` and the view
-- `rank_recount`, with no rebuilding of either. Release 0.1.0 never meets such a row: bans are announced only after it has gone.
ALTER TABLE balances DROP CONSTRAINT balances_matches_check;
