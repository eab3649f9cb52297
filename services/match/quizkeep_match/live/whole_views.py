"""Adds the seat's whole view to the responses of a stream that asked `with_view`."""

from quizkeep.api.game.v1.view_pb2 import View
from quizkeep.api.match.v1.match_pb2 import PlayResponse
from quizkeep.game import rules


class WholeViews:
    """Folds the stream's own updates, as a client would. So a view shows nothing that the updates do not."""

    def __init__(self, start: View) -> None:
        """`start` is the seat's view at the stream's start, or a little earlier."""
        self._view = start.SerializeToString()  # As bytes, because a live match must stay small.
        self._is_first = True

    def add_to(self, serialised: bytes) -> bytes:
        response = PlayResponse.FromString(serialised)
        if not (response.updates or self._is_first):
            return serialised
        view = response.view
        if response.HasField("snapshot"):
            view.CopyFrom(response.snapshot)
        else:
            view.MergeFromString(self._view)
        for update in response.updates:
            if update.sequence > view.sequence:
                rules.advance(view, update)
        serialised = response.SerializeToString()
        view.ClearField("setup")
        self._view, self._is_first = view.SerializeToString(), False
        return serialised
