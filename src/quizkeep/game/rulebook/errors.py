"""The rulebook's one error."""


class RulebookError(ValueError):
    """A settings file or a map cannot be played by. The message names the file and the fault."""
