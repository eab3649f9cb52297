-- One lease for each running process, however many matches it owns.
CREATE TABLE replicas (
    id uuid PRIMARY KEY,
    address text NOT NULL,
    expires_at timestamptz NOT NULL,
    -- Its last sign of health, by its own clock, which is the clock of its matches.
    healthy_at_ms bigint NOT NULL,
    -- It plays only the matches of this version.
    rules_version integer NOT NULL
);

CREATE TABLE matches (
    id uuid PRIMARY KEY,
    mode smallint NOT NULL,
    player_ids uuid[] NOT NULL,
    rules_version integer NOT NULL,
    -- A quizkeep.api.bus.v1.Table, by which a match is refunded even if its log cannot be read.
    seated bytea NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    ended_at timestamptz,
    owner uuid,
    -- Rises with every claim. An append under any other epoch is dropped.
    epoch integer NOT NULL DEFAULT 0,
    -- By the owner's clock.
    claimed_at_ms bigint NOT NULL DEFAULT 0
);
CREATE INDEX matches_live ON matches (owner) WHERE ended_at IS NULL;
CREATE INDEX matches_by_age ON matches (created_at, id);
CREATE INDEX matches_by_player ON matches USING gin (player_ids);

-- One row for each accepted command. `entry` is a quizkeep.api.match.v1.Entry, and `hash` chains it to the row before.
CREATE TABLE log (
    match_id uuid NOT NULL,
    sequence integer NOT NULL,
    entry bytea NOT NULL,
    hash bytea NOT NULL,
    PRIMARY KEY (match_id, sequence)
);
REVOKE UPDATE, DELETE ON log FROM quizkeep_match;

-- Matches that support has struck out.
CREATE TABLE voids (
    match_id uuid PRIMARY KEY,
    voided_at timestamptz NOT NULL DEFAULT now()
);
REVOKE UPDATE, DELETE ON voids FROM quizkeep_match;

-- Outages that cases are about, each as the first such match logged it.
CREATE TABLE outages (
    id uuid PRIMARY KEY,
    since_ms bigint NOT NULL,
    noticed_at_ms bigint NOT NULL
);
CREATE INDEX outages_by_time ON outages (noticed_at_ms);

-- A preview until it is given. `ruling` is a quizkeep.api.match.v1.Ruling.
CREATE TABLE verdicts (
    id uuid PRIMARY KEY,
    staff_id uuid NOT NULL,
    ruling bytea NOT NULL,
    case_ids uuid[] NOT NULL,
    caveats text[] NOT NULL,
    previewed_at timestamptz NOT NULL DEFAULT now(),
    given_at timestamptz
);

-- `remedy` is a quizkeep.api.match.v1.Remedy. `due_at` is set from its verdict's giving until its service answers.
CREATE TABLE remedies (
    verdict_id uuid REFERENCES verdicts ON DELETE CASCADE,
    place integer,
    remedy bytea NOT NULL,
    -- Copied from it, to find what was done for one case.
    kind smallint NOT NULL,
    player_id uuid,
    match_id uuid,
    status smallint NOT NULL DEFAULT 0,
    -- Why it changed nothing; empty if it did what it says.
    remark text NOT NULL DEFAULT '',
    due_at timestamptz,
    PRIMARY KEY (verdict_id, place)
);
CREATE INDEX remedies_due ON remedies (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE cases (
    id uuid PRIMARY KEY,
    serial bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    player_id uuid NOT NULL,
    match_id uuid NOT NULL,
    prompt_id integer NOT NULL,
    seat integer NOT NULL,
    question_text text NOT NULL,
    grievance smallint NOT NULL,
    comment text NOT NULL,
    opened_by uuid,
    opened_at timestamptz NOT NULL DEFAULT now(),
    assignee_id uuid,
    verdict_id uuid REFERENCES verdicts,
    -- The rest is read from the log once the match has ended. Each finding is a quizkeep.api.match.v1.Finding.
    findings bytea[],
    question_id uuid,
    outage_id uuid REFERENCES outages,
    abandoned boolean NOT NULL DEFAULT false,
    practice boolean NOT NULL DEFAULT false,
    UNIQUE (player_id, match_id, prompt_id)
);
CREATE INDEX cases_open ON cases (serial) WHERE verdict_id IS NULL;
CREATE INDEX cases_unexamined ON cases (serial) WHERE findings IS NULL;
CREATE INDEX cases_by_match ON cases (match_id);
CREATE INDEX cases_by_verdict ON cases (verdict_id) WHERE verdict_id IS NOT NULL;

CREATE TABLE notes (
    case_id uuid REFERENCES cases ON DELETE CASCADE,
    request_id text,
    staff_id uuid NOT NULL,
    text text NOT NULL,
    written_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (case_id, request_id)
);

CREATE TABLE erased_players (
    player_id uuid PRIMARY KEY,
    erased_at timestamptz NOT NULL DEFAULT now()
);
