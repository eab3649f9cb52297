CREATE TABLE imports (
    import_id uuid PRIMARY KEY,
    source text NOT NULL,
    staff_id uuid NOT NULL,
    added integer NOT NULL,
    corrected integer NOT NULL,
    retired boolean NOT NULL DEFAULT false,
    imported_at timestamptz NOT NULL DEFAULT now(),
    serial bigint GENERATED ALWAYS AS IDENTITY UNIQUE
);

-- A question as it stands: what draws and searches need of its latest version, and its answers so far.
CREATE TABLE questions (
    question_id uuid PRIMARY KEY,
    serial bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    version integer NOT NULL,
    -- An editor retired it for its own sake, or it was withdrawn with its import and may be imported again.
    status text NOT NULL DEFAULT 'in play' CHECK (status IN ('in play', 'retired', 'withdrawn')),
    import_id uuid,
    from_starter boolean NOT NULL,
    kind text NOT NULL CHECK (kind IN ('choice', 'numeric')),
    -- Sorted, with spaces between.
    languages text NOT NULL,
    category text NOT NULL,
    -- As measured; a `Difficulty`.
    difficulty smallint NOT NULL,
    template text NOT NULL,
    folded_words text NOT NULL,
    shelf_id uuid GENERATED ALWAYS AS (
        CASE WHEN status = 'in play' THEN
            md5(kind || E'\n' || languages || E'\n' || category || E'\n' || difficulty::text || E'\n' || template)::uuid
        END
    ) STORED,
    -- Its place on the shelf. A draw starts at a random place, so that it never has to sort the bank.
    lot double precision NOT NULL DEFAULT random(),
    -- The version that last changed its words or key. Answers and reports on earlier ones no longer apply.
    counted_from integer NOT NULL,
    answers integer NOT NULL DEFAULT 0,
    right_answers integer NOT NULL DEFAULT 0,
    votes integer[] NOT NULL DEFAULT '{}',
    -- The wrong option on which players strongly agree, and whether an editor has found the key right anyway.
    favoured_option smallint,
    approved boolean NOT NULL DEFAULT false
);
CREATE INDEX questions_on_shelves ON questions (shelf_id, lot) INCLUDE (question_id) WHERE shelf_id IS NOT NULL;
CREATE INDEX questions_by_import ON questions (import_id, serial) WHERE import_id IS NOT NULL;
CREATE INDEX questions_doubted ON questions (question_id) WHERE favoured_option IS NOT NULL AND NOT approved;

CREATE TABLE versions (
    question_id uuid NOT NULL,
    version integer NOT NULL,
    -- A `QuestionContent`.
    content bytea NOT NULL,
    -- Null for the starter bank.
    staff_id uuid,
    why text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (question_id, version)
);
REVOKE UPDATE, DELETE ON versions FROM quizkeep_questions;

-- Of every version, so that importing an old file does not bring back a mistake that was since corrected.
CREATE TABLE fingerprints (
    fingerprint bytea PRIMARY KEY,
    question_id uuid NOT NULL
);

-- Questions that are interchangeable in a deck. A draw is planned from these few rows, whatever the bank's size.
CREATE TABLE shelves (
    shelf_id uuid PRIMARY KEY,
    kind text NOT NULL,
    languages text[] NOT NULL,
    category text NOT NULL,
    difficulty smallint NOT NULL,
    template text NOT NULL,
    size integer NOT NULL
);

CREATE FUNCTION shelve() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO shelves
    SELECT shelf_id, kind, string_to_array(languages, ' '), category, difficulty, template, count(*)
    FROM after WHERE shelf_id IS NOT NULL
    GROUP BY shelf_id, kind, languages, category, difficulty, template
    ON CONFLICT (shelf_id) DO UPDATE SET size = shelves.size + excluded.size;
    IF TG_OP = 'UPDATE' THEN
        UPDATE shelves SET size = size - gone.count
        FROM (SELECT shelf_id, count(*) FROM before GROUP BY shelf_id) gone
        WHERE shelves.shelf_id = gone.shelf_id;
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER shelve_added AFTER INSERT ON questions
    REFERENCING NEW TABLE AS after FOR EACH STATEMENT EXECUTE FUNCTION shelve();
CREATE TRIGGER shelve_changed AFTER UPDATE ON questions
    REFERENCING OLD TABLE AS before NEW TABLE AS after FOR EACH STATEMENT EXECUTE FUNCTION shelve();

-- One row: the digest of the starter bank's files as they were last loaded.
CREATE TABLE starter (digest bytea NOT NULL);
INSERT INTO starter VALUES ('');

CREATE TABLE ended_matches (
    match_id uuid PRIMARY KEY,
    counted_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ended_matches_by_age ON ended_matches (counted_at);

CREATE TABLE seen (
    player_id uuid NOT NULL,
    question_id uuid NOT NULL,
    version integer NOT NULL,
    seen_at timestamptz NOT NULL,
    PRIMARY KEY (player_id, question_id)
);

CREATE TABLE reports (
    player_id uuid NOT NULL,
    question_id uuid NOT NULL,
    version integer NOT NULL,
    complaint smallint NOT NULL,
    comment text NOT NULL,
    closed boolean NOT NULL,
    reported_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (player_id, question_id)
);
CREATE INDEX reports_by_question ON reports (question_id);
CREATE INDEX reports_open ON reports (question_id) WHERE NOT closed;

-- Made during a match, whose end will show whether the question was really asked.
CREATE TABLE held_reports (
    player_id uuid NOT NULL,
    question_id uuid NOT NULL,
    match_id uuid NOT NULL,
    complaint smallint NOT NULL,
    comment text NOT NULL,
    reported_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (player_id, question_id)
);

CREATE TABLE erased_players (
    player_id uuid PRIMARY KEY,
    erased_at timestamptz NOT NULL DEFAULT now()
);
