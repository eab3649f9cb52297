"""A match's result, as both `autoplay` and `replay` print it."""

from typing import Any

from quizkeep.api.game.v1.view_pb2 import View
from quizkeep.game.rules import MODE_NAMES


def result(view: View) -> dict[str, Any]:
    """Return the result for `--json`. A bot's `player_id` is empty, and an aborted match has no standings."""
    return {
        "match_id": view.setup.match_id,
        "mode": MODE_NAMES[view.setup.mode],
        "standings": [
            {
                "player_id": each.player_id,
                "place": each.place,
                "score": each.score,
                "right_answers": each.right_answers,
            }
            for each in view.finished.standings
        ],
    }
