"""The service's SQL: it loads players for the rules in `economy`, and saves what they changed."""
