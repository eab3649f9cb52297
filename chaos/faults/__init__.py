"""Which faults happen, and how each is injected."""
