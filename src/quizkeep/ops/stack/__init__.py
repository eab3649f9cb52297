"""The whole system on one machine: PostgreSQL, NATS, the services and the gateway as child processes."""
