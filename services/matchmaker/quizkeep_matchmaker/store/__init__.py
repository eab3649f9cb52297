"""All of the matchmaker's SQL."""
