"""What a deployment needs before its services can start: secrets, roles, schemas and questions."""
