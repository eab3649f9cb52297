-- The password that a session has just replaced, by which a retry of the change is known.
CREATE TABLE replaced_passwords (
    session_id uuid PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    hash       text NOT NULL,
    expires_at timestamptz NOT NULL
);

CREATE INDEX player_reports_open_by_reporter ON player_reports (reporter_id) WHERE closed_at IS NULL;

CREATE INDEX blocks_of_other_by_time ON blocks (other_id, created_at);
DROP INDEX blocks_of_other;
