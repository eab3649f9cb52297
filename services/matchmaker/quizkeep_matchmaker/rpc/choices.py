"""Checks on what a player chooses to play."""

from typing import Protocol

from quizkeep.api.game.v1.setup_pb2 import MODE_UNSPECIFIED, BotLevel, Mode
from quizkeep.runtime import fields
from quizkeep.runtime.gate import Caller
from quizkeep_matchmaker.store.places import Wish
from quizkeep_matchmaker.store.transaction import Foyer


class Choice(Protocol):
    @property
    def mode(self) -> Mode.ValueType: ...
    @property
    def language(self) -> str: ...


async def wish(foyer: Foyer, request: Choice, caller: Caller) -> Wish:
    if request.mode == MODE_UNSPECIFIED or request.mode not in Mode.values():
        raise fields.invalid("mode", f"must be one of {', '.join(Mode.keys()[1:])}")
    language = await foyer.admission.serving_language(request.mode, fields.language(request.language))
    return Wish(caller, request.mode, language)


def bot_level(level: BotLevel.ValueType) -> BotLevel.ValueType:
    if level not in BotLevel.values():
        raise fields.invalid("bot_level", f"must be one of {', '.join(BotLevel.keys()[1:])}")
    return level
