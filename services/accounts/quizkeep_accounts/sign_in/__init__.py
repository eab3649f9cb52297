"""Signing in: credentials, sessions, recovery and their rate limits. Staff use the same parts."""
