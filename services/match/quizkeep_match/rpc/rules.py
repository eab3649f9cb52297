"""The numbers that new matches get, for clients that explain the game."""

from collections.abc import Iterable

from quizkeep.api.game.v1.settings_pb2 import Settings
from quizkeep.api.game.v1.setup_pb2 import GameMap
from quizkeep.api.match.v1.rules_pb2 import GetRulesRequest, GetRulesResponse
from quizkeep.runtime.auth.authorizer import Caller


class RulesService:
    def __init__(self, settings: Settings, maps: Iterable[GameMap]) -> None:
        smallest = min(maps, key=lambda board: (len(board.lands), board.id))
        self._rules = GetRulesResponse(settings=settings, example_map=smallest)

    async def GetRules(self, request: GetRulesRequest, caller: Caller) -> GetRulesResponse:
        return self._rules
