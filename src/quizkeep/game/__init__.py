"""The game itself, with no server: its rules, its numbers and maps, the reading of logs, and a simulator."""
