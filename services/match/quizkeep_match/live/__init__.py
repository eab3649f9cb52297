"""One match in its owner's memory: deciding its commands, and sending the committed results to its players."""
