-- A transaction that changes anything of a player first locks their row here.
-- An erased player's row stays, emptied, as the tombstone.
CREATE TABLE players (
    player_id      uuid PRIMARY KEY,
    erased         boolean NOT NULL DEFAULT false,
    free_stock     integer NOT NULL DEFAULT 0,
    refilled_at_ms bigint NOT NULL DEFAULT 0,
    last_charge_ms bigint NOT NULL DEFAULT 0,
    emptied_at_ms  bigint NOT NULL DEFAULT 0,
    castle_id      text NOT NULL DEFAULT '',
    sigmas         json NOT NULL DEFAULT '{}',
    career         json NOT NULL DEFAULT '{}',
    awards         json NOT NULL DEFAULT '{}'
);

CREATE TABLE entries (
    player_id uuid NOT NULL,
    id        bigint GENERATED ALWAYS AS IDENTITY,
    asset     text NOT NULL,
    scope     text NOT NULL,
    amount    integer NOT NULL CHECK (amount <> 0),
    balance   integer NOT NULL,
    cause     text NOT NULL,
    detail    text NOT NULL,
    match_id  uuid,
    once      text NOT NULL,
    reverses  text NOT NULL,
    staff_id  text NOT NULL,
    why       text NOT NULL,
    at_ms     bigint NOT NULL,
    PRIMARY KEY (player_id, id)
);
CREATE INDEX entries_of_match ON entries (player_id, match_id) WHERE match_id IS NOT NULL;

-- The sums of the entries. A balance with matches behind it is a line of the leaderboard of its asset and scope.
CREATE TABLE balances (
    player_id uuid NOT NULL,
    asset     text NOT NULL,
    scope     text NOT NULL,
    balance   integer NOT NULL,
    matches   integer NOT NULL CHECK (matches >= 0),
    PRIMARY KEY (player_id, asset, scope)
);
CREATE INDEX leaderboards ON balances (asset, scope, balance, player_id) WHERE matches > 0;

-- How many players of a leaderboard have each score, each run of 256 scores, and each run of 65,536.
-- A rank is the sum of a few hundred of these rows, however many players there are.
CREATE TABLE rank_counts (
    asset   text NOT NULL,
    scope   text NOT NULL,
    shift   integer NOT NULL,
    bucket  integer NOT NULL,
    players integer NOT NULL,
    PRIMARY KEY (asset, scope, shift, bucket)
);

-- What rank_counts must hold, counted the slow way.
CREATE VIEW rank_recount AS
SELECT asset, scope, shift, balance >> shift AS bucket, sum(players)::integer AS players
FROM (SELECT asset, scope, balance, count(*) AS players FROM balances WHERE matches > 0 GROUP BY 1, 2, 3) AS scores,
     unnest(ARRAY[0, 8, 16]) AS shift
GROUP BY 1, 2, 3, 4;

CREATE TABLE days (
    player_id      uuid NOT NULL,
    day            date NOT NULL,
    quest_ids      text[] NOT NULL,
    tally          json NOT NULL,
    awards         json NOT NULL,
    first_match_id uuid,
    chest_opened   boolean NOT NULL,
    PRIMARY KEY (player_id, day)
);

CREATE TABLE seats (
    player_id    uuid NOT NULL,
    match_id     uuid NOT NULL,
    charged      boolean NOT NULL,
    life_taken   boolean NOT NULL,
    refunded     boolean NOT NULL,
    voided       boolean NOT NULL,
    ended_at_ms  bigint,
    paid_day     date,
    tally        json NOT NULL,
    sigma_change double precision,
    PRIMARY KEY (player_id, match_id)
);
CREATE INDEX history ON seats (player_id, ended_at_ms, match_id) WHERE ended_at_ms IS NOT NULL;

-- Each match's end, as first heard. `result` is a PlayedMatch without any one player's part.
CREATE TABLE matches (
    match_id uuid PRIMARY KEY,
    result   bytea NOT NULL,
    log_hash bytea NOT NULL
);

-- Calls that succeeded, so that a retry gets the first answer and changes nothing.
CREATE TABLE requests (
    player_id   uuid NOT NULL,
    by_staff    boolean NOT NULL,
    request_id  text NOT NULL,
    fingerprint bytea NOT NULL,
    result      integer NOT NULL,
    created_at  timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (player_id, by_staff, request_id)
);

-- Entries can be deleted only because erasure needs it.
REVOKE UPDATE ON entries FROM quizkeep_progression;
REVOKE UPDATE, DELETE ON matches FROM quizkeep_progression;
