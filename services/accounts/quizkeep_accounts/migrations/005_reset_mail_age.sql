-- When the player last asked. Old mail is dropped, so that a mail server that hangs cannot build up a backlog.
ALTER TABLE reset_letters ADD COLUMN requested_at timestamptz NOT NULL DEFAULT now();
