"""The members of staff: their roles, their sign-in and the audit trail of their actions."""
