"""What a question is, and what players' answers say about it. Nothing here does I/O."""
