"""The error for bad settings and maps."""


class RulebookError(ValueError):
    """A settings file or a map cannot be used. The message names the file and the fault."""
