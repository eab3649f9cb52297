"""What stops a command or a process for a reason that its user can mend."""


class Failure(Exception):
    """Ends the command with a non-zero exit and this one sentence."""
