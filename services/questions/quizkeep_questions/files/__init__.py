"""Question files. `read_file` and `write_file` are the entry points. Nothing here needs the database."""
