"""Drawing the questions of one match from the bank."""
