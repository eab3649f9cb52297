"""The rules of progression, with no I/O: the time and the chest's luck are arguments."""
