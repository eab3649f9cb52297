"""The error by which the rules refuse a command."""

from quizkeep.api.common.v1.reason_pb2 import Reason


class IllegalCommand(Exception):
    """A refused command, which has changed nothing. The message can be shown to the player."""

    def __init__(self, reason: Reason.ValueType, message: str) -> None:
        super().__init__(message)
        self.reason = reason
        self.message = message
