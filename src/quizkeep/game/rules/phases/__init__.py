"""The phases of which `modes` builds every way to play."""
