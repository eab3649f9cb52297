-- The words of a name's search key. It uses no dictionary, so it is the same in every language and locale.
CREATE FUNCTION name_words(name_key text) RETURNS tsvector LANGUAGE sql IMMUTABLE
    RETURN array_to_tsvector(array_remove(regexp_split_to_array(name_key, '[ _.-]'), ''));

CREATE INDEX players_by_name_words ON players USING gin (name_words(name_key));

-- Names that staff have reset. Complaints still use them, so support must be able to search for them.
CREATE TABLE reset_names (
    player_id  uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    name       text NOT NULL,
    name_key   text COLLATE "C" NOT NULL,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    PRIMARY KEY (player_id, name)
);
CREATE INDEX reset_names_by_words ON reset_names USING gin (name_words(name_key));
