"""Reads a match back from its log: verifies it, narrates it, and rebuilds its views."""
