"""Validation of what a player chooses to play."""

from quizkeep.api.game.v1.setup_pb2 import MODE_UNSPECIFIED, BotLevel, Mode
from quizkeep.runtime import fields
from quizkeep.runtime.gate import Caller
from quizkeep_matchmaker.admission import Admission
from quizkeep_matchmaker.places.place import TableRequest


async def table_request(
    admission: Admission, caller: Caller, mode: Mode.ValueType, language: str
) -> TableRequest:
    if mode == MODE_UNSPECIFIED or mode not in Mode.values():
        raise fields.invalid("mode", f"must be one of {', '.join(Mode.keys()[1:])}")
    language = await admission.serving_language(mode, fields.language(language))
    return TableRequest(caller.id, caller.claims.issued_at_ms, mode, language)


def bot_level(level: BotLevel.ValueType) -> BotLevel.ValueType:
    if level not in BotLevel.values():
        raise fields.invalid("bot_level", f"must be one of {', '.join(BotLevel.keys()[1:])}")
    return level
