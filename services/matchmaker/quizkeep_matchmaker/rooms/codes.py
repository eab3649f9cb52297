"""Room codes: making them, reading them, and limiting guesses at them."""

import re
import secrets

from quizkeep.api.common.v1.reason_pb2 import REASON_ROOM_NOT_FOUND, REASON_TOO_MANY_ATTEMPTS
from quizkeep.refusals import Refused
from quizkeep.runtime import fields
from quizkeep.runtime.gate import Caller
from quizkeep_matchmaker.rooms import room as seating
from quizkeep_matchmaker.rooms.room import Seating
from quizkeep_matchmaker.store.transaction import Foyer

_DIGITS = 7
_LONGEST_TYPED = 100
_GUESSING_SPAN_S = 600


def new() -> str:
    """Digits, because friends with different alphabets can say them and type them."""
    lowest = 10 ** (_DIGITS - 1)
    return str(lowest + secrets.randbelow(9 * lowest))


def parse(typed: str) -> str:
    code = re.sub(r"[\s-]", "", typed) if len(typed) <= _LONGEST_TYPED else ""
    if not re.fullmatch(f"[0-9]{{{_DIGITS}}}", code):
        raise fields.invalid("code", f"must be {_DIGITS} digits")
    return code


def not_found() -> Refused:
    return Refused(REASON_ROOM_NOT_FOUND, "No open room has this code.")


async def look_up(foyer: Foyer, caller: Caller, code: str) -> Seating:
    """The guessers' rows stay locked throughout, so that guesses sent together cannot outrun the count."""
    limits = {caller.id: foyer.policy.wrong_room_codes_per_player}
    if caller.network:
        limits[caller.network] = foyer.policy.wrong_room_codes_per_address
    now_ms = foyer.clock()
    async with foyer.database.transaction() as db:
        for guesser, limit in limits.items():
            ((misses, until_ms),) = await db.fetch(
                "INSERT INTO wrong_codes AS known (guesser) VALUES ($1) ON CONFLICT (guesser) DO UPDATE"
                " SET misses = CASE WHEN known.until_ms > $2 THEN known.misses ELSE 0 END"
                " RETURNING misses, until_ms",
                guesser,
                now_ms,
            )
            if misses >= limit:
                wait = f"Too many wrong codes: try again in {(until_ms - now_ms + 999) // 1000} s."
                raise Refused(REASON_TOO_MANY_ATTEMPTS, wait, {"until_ms": str(until_ms)})
        if room := await seating.read(db, code):
            return room
        await db.execute(
            "UPDATE wrong_codes SET misses = misses + 1, until_ms = CASE misses WHEN 0 THEN $2 ELSE until_ms END"
            " WHERE guesser = ANY($1)",
            list(limits),
            foyer.after(_GUESSING_SPAN_S),
        )
    raise not_found()
