-- For each award that the match paid, the count and the target that earned it, so that a void can judge by them.
-- Release 0.1.0 leaves it empty.
ALTER TABLE seats ADD COLUMN award_terms json NOT NULL DEFAULT '{}';
