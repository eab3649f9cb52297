"""Reading a match back from its log."""
