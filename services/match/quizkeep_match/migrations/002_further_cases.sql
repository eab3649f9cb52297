-- Staff may add a case beside one that a player has about the same question.
-- Every release locks the player while it opens a case, so a retry still opens none.
CREATE INDEX cases_by_player ON cases (player_id, match_id, prompt_id);
ALTER TABLE cases DROP CONSTRAINT cases_player_id_match_id_prompt_id_key;
