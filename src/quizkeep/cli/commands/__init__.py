"""One module for each command, or for a few related ones. What they share is in the package above."""
