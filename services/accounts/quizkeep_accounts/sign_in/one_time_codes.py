"""One-time codes: support's recovery codes, mailed reset links, and the codes with which staff set a password."""

from datetime import timedelta
from typing import NamedTuple

from quizkeep.api.common.v1.reason_pb2 import REASON_CODE_INVALID
from quizkeep.refusals import Refused
from quizkeep.runtime.clock import to_ms
from quizkeep.runtime.db.database import Connection, Database
from quizkeep_accounts import readable_codes
from quizkeep_accounts.sign_in.sessions import Subject

_RETRY_WINDOW = timedelta(minutes=10)


class Purpose(NamedTuple):
    name: str
    lifetime: timedelta
    # False for reset links, because someone who asks twice may well open the first mail.
    replaces_earlier: bool = True


RECOVERY = Purpose("recovery", timedelta(days=1))
RESET = Purpose("reset", timedelta(hours=1), replaces_earlier=False)
STAFF = Purpose("staff", timedelta(days=3))


class Issued(NamedTuple):
    code: str
    expires_at_ms: int


async def issue(db: Connection, purpose: Purpose, subject: Subject) -> Issued:
    if purpose.replaces_earlier:
        await db.execute(
            "DELETE FROM one_time_codes WHERE subject_id = $1 AND purpose = $2", subject.id, purpose.name
        )
    code = readable_codes.new_code(readable_codes.ONE_TIME_CODE_LENGTH)
    expires_at = await db.fetchval(
        "INSERT INTO one_time_codes (digest, purpose, player_id, staff_id, expires_at)"
        " VALUES ($1, $2, $3, $4, now() + $5::interval) RETURNING expires_at",
        *(readable_codes.digest(code), purpose.name, *subject.columns, purpose.lifetime),
    )
    return Issued(readable_codes.for_display(code), to_ms(expires_at))


async def owner_of(database: Database, purpose: Purpose, typed: str) -> str:
    subject_id: str | None = await database.fetchval(
        "SELECT subject_id FROM one_time_codes WHERE digest = $1 AND purpose = $2 AND expires_at > now()",
        *(readable_codes.digest(readable_codes.from_input(typed)), purpose.name),
    )
    if subject_id is None:
        raise _invalid()
    return subject_id


async def redeem(db: Connection, typed: str, *request: str) -> bool:
    """Use up a code and revoke its owner's other codes. Return False for a retry of the request that used it."""
    code = readable_codes.from_input(typed)
    # The fingerprint includes the code, which is not stored, so it cannot be used to guess the request's password.
    key, fingerprint = readable_codes.digest(code), readable_codes.digest(repr((code, *request)))
    row = await db.fetchrow(
        "SELECT subject_id, spent_on FROM one_time_codes WHERE digest = $1 FOR UPDATE", key
    )
    if row is None or row["spent_on"] not in (None, fingerprint):
        raise _invalid()
    if row["spent_on"]:
        return False
    await db.execute(
        "DELETE FROM one_time_codes WHERE subject_id = $1 AND digest <> $2", row["subject_id"], key
    )
    await db.execute(
        "UPDATE one_time_codes SET spent_on = $2, expires_at = now() + $3::interval WHERE digest = $1",
        *(key, fingerprint, _RETRY_WINDOW),
    )
    return True


async def revoke_all(db: Connection, subject_id: str) -> None:
    await db.execute("DELETE FROM one_time_codes WHERE subject_id = $1", subject_id)


async def prune(database: Database) -> None:
    await database.execute("DELETE FROM one_time_codes WHERE expires_at < now()")


def _invalid() -> Refused:
    return Refused(REASON_CODE_INVALID, "That code is mistyped, used or expired.")
