-- Secrets that are random (device secrets, refresh tokens, one-time codes) are stored as SHA-256 digests.

CREATE TABLE players (
    id            uuid PRIMARY KEY,
    name          text NOT NULL,
    name_key      text COLLATE "C" NOT NULL,  -- the name without case or accents, for searching by prefix
    name_made_up  boolean NOT NULL,
    language      text NOT NULL,
    friend_code   text NOT NULL UNIQUE,
    email         text UNIQUE,
    password_hash text,
    banned_until  timestamptz,
    ban_why       text,
    created_at    timestamptz NOT NULL DEFAULT clock_timestamp(),
    last_seen_at  timestamptz NOT NULL DEFAULT clock_timestamp(),
    CHECK ((email IS NULL) = (password_hash IS NULL))
);
CREATE INDEX players_by_name ON players (name_key);

-- Erasure deletes the player's row, and with it all that refers to it. This is what stays.
CREATE TABLE erased_players (
    player_id uuid PRIMARY KEY,
    erased_at timestamptz NOT NULL DEFAULT clock_timestamp()
);

CREATE TABLE devices (
    digest     bytea PRIMARY KEY,
    player_id  uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX devices_of_player ON devices (player_id);

CREATE TABLE identities (
    provider   text NOT NULL,
    subject    text NOT NULL,
    player_id  uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    PRIMARY KEY (provider, subject),
    UNIQUE (player_id, provider)
);

CREATE TABLE staff (
    id            uuid PRIMARY KEY,
    email         text NOT NULL UNIQUE,
    name          text NOT NULL,
    roles         text[] NOT NULL,
    disabled      boolean NOT NULL DEFAULT false,
    password_hash text,
    created_at    timestamptz NOT NULL DEFAULT clock_timestamp()
);

CREATE TABLE sessions (
    id            uuid PRIMARY KEY,
    player_id     uuid REFERENCES players ON DELETE CASCADE,
    staff_id      uuid REFERENCES staff ON DELETE CASCADE,
    subject_id    uuid NOT NULL GENERATED ALWAYS AS (coalesce(player_id, staff_id)) STORED,
    family_digest bytea NOT NULL UNIQUE,  -- the part that all of the session's refresh tokens share
    salt          bytea NOT NULL,
    device_digest bytea,
    created_at    timestamptz NOT NULL DEFAULT clock_timestamp(),
    expires_at    timestamptz NOT NULL,
    CHECK (num_nonnulls(player_id, staff_id) = 1)
);
CREATE INDEX sessions_of_subject ON sessions (subject_id);
CREATE INDEX sessions_of_player ON sessions (player_id);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

CREATE TABLE refresh_tokens (
    session_id uuid NOT NULL REFERENCES sessions ON DELETE CASCADE,
    generation bigint NOT NULL,
    digest     bytea NOT NULL,
    stale_at   timestamptz,  -- set when a later token is first used
    PRIMARY KEY (session_id, generation)
);

CREATE TABLE one_time_codes (
    digest     bytea PRIMARY KEY,
    purpose    text NOT NULL,
    player_id  uuid REFERENCES players ON DELETE CASCADE,
    staff_id   uuid REFERENCES staff ON DELETE CASCADE,
    subject_id uuid NOT NULL GENERATED ALWAYS AS (coalesce(player_id, staff_id)) STORED,
    spent_on   bytea,  -- a digest of the request that used it, by which a retry is known
    expires_at timestamptz NOT NULL,
    CHECK (num_nonnulls(player_id, staff_id) = 1)
);
CREATE INDEX one_time_codes_of_subject ON one_time_codes (subject_id);
CREATE INDEX one_time_codes_of_player ON one_time_codes (player_id);

-- Reset links that wait to be mailed. The code is made at sending, so it is never stored in the clear.
CREATE TABLE reset_letters (
    player_id  uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    tries      integer NOT NULL DEFAULT 0,
    due_at     timestamptz NOT NULL DEFAULT clock_timestamp()
);

-- Counts of recent tries, shared by all replicas. The key is a digest of an email, an address or both.
CREATE TABLE attempts (
    key       bytea PRIMARY KEY,
    count     integer NOT NULL,
    resets_at timestamptz NOT NULL
);

-- One row says that a player wants the other as a friend. Two rows, one each way, are a friendship.
CREATE TABLE befriendings (
    player_id  uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    other_id   uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    PRIMARY KEY (player_id, other_id)
);
CREATE INDEX befriendings_of_other ON befriendings (other_id);

CREATE TABLE blocks (
    player_id  uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    other_id   uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    PRIMARY KEY (player_id, other_id)
);
CREATE INDEX blocks_of_other ON blocks (other_id);

CREATE TABLE player_reports (
    id          uuid PRIMARY KEY,
    reporter_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    player_id   uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    name_then   text NOT NULL,
    offence     text NOT NULL,
    match_id    text NOT NULL,
    comment     text NOT NULL,
    created_at  timestamptz NOT NULL DEFAULT clock_timestamp(),
    closed_at   timestamptz,
    closed_by   uuid,
    upheld      boolean,
    why         text
);
CREATE INDEX player_reports_by_reporter ON player_reports (reporter_id);
CREATE INDEX player_reports_of_player ON player_reports (player_id);
CREATE INDEX player_reports_open ON player_reports (created_at, id) WHERE closed_at IS NULL;
CREATE INDEX player_reports_closed ON player_reports (closed_at, id) WHERE closed_at IS NOT NULL;

CREATE TABLE audit_trail (
    id         text PRIMARY KEY,
    staff_id   text NOT NULL,
    action     text NOT NULL,
    subject_id text NOT NULL,
    why        text NOT NULL,
    at         timestamptz NOT NULL
);
CREATE INDEX audit_trail_by_time ON audit_trail (at, id);
CREATE INDEX audit_trail_by_staff ON audit_trail (staff_id, at);
CREATE INDEX audit_trail_by_subject ON audit_trail (subject_id, at);
REVOKE UPDATE, DELETE ON audit_trail FROM quizkeep_accounts;

CREATE TABLE server_notice (
    only_row            boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    min_client_version  text NOT NULL DEFAULT '0.0.0',
    maintenance_message text,
    maintenance_from    timestamptz,
    maintenance_until   timestamptz
);
INSERT INTO server_notice DEFAULT VALUES;
