"""A player's one place: a ticket, a seat in a room, or a seat at a table."""
