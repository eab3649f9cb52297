-- Events that an older release would drop. They move to the outbox once the upgrade is finished. They cannot wait there,
-- because the relay of release 0.1.0 publishes every row of the outbox.
CREATE TABLE held_events (
    event_id uuid PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY,
    -- The name in `migrations` that it waits for.
    waits_for text NOT NULL,
    kind text NOT NULL,
    payload bytea NOT NULL,
    traceparent text NOT NULL
);
CREATE INDEX held_events_in_order ON held_events (waits_for, position);
