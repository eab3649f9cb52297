"""All SQL on the tables `log`, `matches` and `replicas`, and the writer that commits moves."""
