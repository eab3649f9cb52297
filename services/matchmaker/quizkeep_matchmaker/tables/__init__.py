"""Tables: the players and bots that are handed to the match service."""
