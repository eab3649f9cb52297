"""The stored questions: writing, searching, editing and importing them."""
