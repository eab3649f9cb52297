"""Rooms, where friends meet by a code and agree to play."""
