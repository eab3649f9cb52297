-- A serialised `RoomChoices`. It stays empty until the upgrade is finished, because release 0.1.0 would ignore it.
ALTER TABLE rooms ADD COLUMN choices bytea NOT NULL DEFAULT '';
ALTER TABLE tables ADD COLUMN choices bytea NOT NULL DEFAULT '';
