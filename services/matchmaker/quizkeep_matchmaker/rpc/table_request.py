"""Validation of what a player chooses to play."""

from quizkeep.api.game.v1.setup_pb2 import MODE_UNSPECIFIED, BotLevel, Mode
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.rpc import validation
from quizkeep_matchmaker.admission import Admission
from quizkeep_matchmaker.places.place import TableRequest


async def table_request(
    admission: Admission, caller: Caller, mode: Mode.ValueType, language: str
) -> TableRequest:
    if mode == MODE_UNSPECIFIED or mode not in Mode.values():
        raise validation.invalid("mode", f"must be one of {', '.join(Mode.keys()[1:])}")
    language = await admission.serving_language(mode, validation.language(language))
    return TableRequest(caller.id, caller.claims.issued_at_ms, mode, language)


def bot_level(level: BotLevel.ValueType) -> BotLevel.ValueType:
    if level not in BotLevel.values():
        raise validation.invalid("bot_level", f"must be one of {', '.join(BotLevel.keys()[1:])}")
    return level
