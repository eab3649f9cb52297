CREATE INDEX players_requests_by_age ON requests (created_at) WHERE NOT by_staff;
