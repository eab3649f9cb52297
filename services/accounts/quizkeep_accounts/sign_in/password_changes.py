"""Checks a change of password. The old hash is kept for some minutes, to tell a retry from a wrong password."""

from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.db.database import Connection, Database
from quizkeep_accounts.sign_in import passwords

_OWN_SESSION = "SELECT id FROM sessions WHERE subject_id = $1 AND id::text = $2"


async def new_hash(
    database: Database, caller: Caller, stored: str | None, old: str, new: str, min_length: int
) -> str | None:
    """Return the hash of `new` if `old` is right, or None if this session has just made the same change."""
    passwords.check_strength(new, min_length)
    if await passwords.matches(old, stored, caller.network):
        return await passwords.hashed(new, min_length, caller.network)
    replaced = await database.fetchval(
        f"SELECT hash FROM replaced_passwords WHERE session_id = ({_OWN_SESSION}) AND expires_at > now()",
        *(caller.id, caller.claims.session_id),
    )
    if (
        replaced
        and await passwords.matches(old, replaced, caller.network)
        and await passwords.matches(new, stored, caller.network)
    ):
        return None
    raise passwords.wrong_password()


async def remember(db: Connection, caller: Caller, replaced_hash: str) -> None:
    await db.execute(
        f"INSERT INTO replaced_passwords SELECT id, $3, now() + interval '10 minutes' FROM ({_OWN_SESSION}) AS own"
        " ON CONFLICT (session_id) DO UPDATE SET hash = excluded.hash, expires_at = excluded.expires_at",
        *(caller.id, caller.claims.session_id, replaced_hash),
    )


async def prune(database: Database) -> None:
    await database.execute("DELETE FROM replaced_passwords WHERE expires_at < now()")
