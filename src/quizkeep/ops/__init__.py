"""What operators run: the local stack, the preparation of a deployment, upgrades and backups."""
