"""The phases from which `modes` builds every mode of play."""
