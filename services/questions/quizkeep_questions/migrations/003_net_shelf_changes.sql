-- Every match updates the counts of its questions, and few of them change their shelf. So only the shelves whose size
-- really changes are written.
CREATE FUNCTION reshelve() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO shelves
    SELECT shelf_id, kind, string_to_array(languages, ' '), category, difficulty, template, sum(change)
    FROM (
        SELECT shelf_id, kind, languages, category, difficulty, template, 1 AS change FROM after
        UNION ALL SELECT shelf_id, kind, languages, category, difficulty, template, -1 FROM before
    ) moves
    WHERE shelf_id IS NOT NULL
    GROUP BY shelf_id, kind, languages, category, difficulty, template HAVING sum(change) <> 0
    ON CONFLICT (shelf_id) DO UPDATE SET size = shelves.size + excluded.size;
    RETURN NULL;
END $$;
DROP TRIGGER shelve_changed ON questions;
CREATE TRIGGER shelve_changed AFTER UPDATE ON questions
    REFERENCING OLD TABLE AS before NEW TABLE AS after FOR EACH STATEMENT EXECUTE FUNCTION reshelve();
