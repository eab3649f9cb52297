"""What the formats share: text encodings, field names, answer keys, numbers, rows and sheets."""
