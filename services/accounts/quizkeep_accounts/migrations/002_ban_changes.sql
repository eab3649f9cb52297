-- Bans that were given, changed or lifted, and are yet to be announced on the bus.
-- A trigger fills it, so it also holds what a replica of release 0.1.0 does.
CREATE TABLE ban_changes (
    version      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player_id    uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    banned_until timestamptz
);

CREATE FUNCTION note_ban_change() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    INSERT INTO ban_changes (player_id, banned_until) VALUES (NEW.id, NEW.banned_until);
    RETURN NULL;
END $$;
CREATE TRIGGER ban_changed AFTER UPDATE OF banned_until ON players
    FOR EACH ROW WHEN (OLD.banned_until IS DISTINCT FROM NEW.banned_until) EXECUTE FUNCTION note_ban_change();

INSERT INTO ban_changes (player_id, banned_until) SELECT id, banned_until FROM players WHERE banned_until > now();
