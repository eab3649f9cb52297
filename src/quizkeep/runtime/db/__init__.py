"""A service's own schema in PostgreSQL."""
