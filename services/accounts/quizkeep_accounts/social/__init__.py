"""What players see of each other: names, friends and blocks."""
