"""Sessions of players and staff, and their rotating refresh tokens.

A refresh token is `<family>.<secret>`. The family names the session. Each secret is an HMAC of the token before it,
so a retry derives the same next token although only digests are stored. A token becomes stale a minute after a later
one is first used. Whoever sends it after that has a stolen copy, so the session ends.

Callers lock the player's or the member's row first, so issuing a token never races with a revocation.
"""

import hmac
import secrets
import uuid
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from typing import Literal, NamedTuple

from quizkeep.api.bus.v1.account_pb2 import TokensRevoked
from quizkeep.api.common.v1.access_pb2 import Role
from quizkeep.api.common.v1.reason_pb2 import REASON_RATE_LIMITED, REASON_SESSION_ENDED
from quizkeep.refusals import Refused
from quizkeep.runtime.auth import guess_limits, tokens
from quizkeep.runtime.auth.authorizer import Authorizer
from quizkeep.runtime.auth.keyring import Keyring
from quizkeep.runtime.bus.outbox import Outbox
from quizkeep.runtime.clock import now_ms
from quizkeep.runtime.db.database import Connection, Database
from quizkeep_accounts.readable_codes import digest
from quizkeep_accounts.sign_in import rate_limits

Kind = Literal["player", "staff"]
Roles = Iterable[Role.ValueType]

SESSIONS_PER_SUBJECT = 20
# Limited because every session that ends is an event, which each replica of each service remembers for a while.
SIGN_INS_PER_WINDOW = 200
# Limited because every refresh stores a token that stays valid for the grace period.
REFRESHES_PER_GRACE = 120
_MAX_REFRESH_TOKEN_LENGTH = 200
_IDLE_LIFETIME = {"player": timedelta(days=90), "staff": timedelta(hours=12)}
_GRACE = timedelta(minutes=1)
# An ended session issues no more tokens, so its revocation can safely cover replicas whose clocks are ahead.
_CLOCK_SKEW_MS = 60_000


class Subject(NamedTuple):
    """The owner of a session or a code: a player or a member of staff."""

    kind: Kind
    id: str

    @property
    def columns(self) -> tuple[str | None, str | None]:
        """The values of `player_id` and `staff_id` in a table that serves both."""
        return (self.id, None) if self.kind == "player" else (None, self.id)


class Tokens(NamedTuple):
    access_token: str
    refresh_token: str
    expires_at_ms: int


@dataclass(frozen=True)
class Sessions:
    """Opens, refreshes and ends sessions, and tells all services which access tokens are revoked."""

    database: Database
    outbox: Outbox
    keyring: Keyring
    authorizer: Authorizer

    async def open(
        self, db: Connection, subject: Subject, roles: Roles, device: bytes | None = None
    ) -> Tokens:
        await guess_limits.count(
            db, _sign_in_limit_key(subject.id), SIGN_INS_PER_WINDOW, rate_limits.WINDOW, "Too many sign-ins"
        )
        session_id, family = str(uuid.uuid4()), secrets.token_hex(16)
        refresh_token = f"{family}.{secrets.token_hex(32)}"
        await db.execute(
            "WITH session AS ("
            " INSERT INTO sessions (id, player_id, staff_id, family_digest, salt, device_digest, expires_at)"
            " VALUES ($1, $2, $3, $4, $5, $6, clock_timestamp() + $7::interval))"
            " INSERT INTO refresh_tokens VALUES ($1, 0, $8)",
            *(session_id, *subject.columns, digest(family), secrets.token_bytes(16), device),
            *(_IDLE_LIFETIME[subject.kind], digest(refresh_token)),
        )
        for least_recent in await db.fetch(
            "SELECT id FROM sessions WHERE subject_id = $1 ORDER BY expires_at DESC OFFSET $2",
            *(subject.id, SESSIONS_PER_SUBJECT),
        ):
            await self.end(db, subject.id, least_recent["id"])
        return self._issue(subject, roles, session_id, refresh_token)

    async def subject_of(self, db: Connection, kind: Kind, refresh_token: str) -> Subject:
        if len(refresh_token) > _MAX_REFRESH_TOKEN_LENGTH:
            raise session_ended()
        subject_id = await db.fetchval(
            "SELECT subject_id FROM sessions WHERE family_digest = $1 AND (player_id IS NOT NULL) = $2",
            *(digest(refresh_token.partition(".")[0]), kind == "player"),
        )
        if subject_id is None:
            raise session_ended()
        return Subject(kind, subject_id)

    async def rotate(
        self, db: Connection, subject: Subject, roles: Roles, refresh_token: str
    ) -> Tokens | None:
        """Return new tokens, or None if the session is over. Commit before refusing, as this call may have ended it."""
        family = refresh_token.partition(".")[0]
        session = await db.fetchrow(
            "UPDATE sessions SET expires_at = clock_timestamp() + $3::interval"
            " WHERE family_digest = $1 AND expires_at > now() RETURNING id, salt, ("
            " SELECT generation FROM refresh_tokens"
            " WHERE session_id = id AND digest = $2 AND (stale_at IS NULL OR stale_at > now())),"
            " (SELECT count(*) FROM refresh_tokens WHERE session_id = id AND stale_at > now()) AS in_grace",
            *(digest(family), digest(refresh_token), _IDLE_LIFETIME[subject.kind]),
        )
        if session is None:
            return None
        if session["generation"] is None:
            await self.end(db, subject.id, session["id"])
            return None
        if session["in_grace"] >= REFRESHES_PER_GRACE:
            raise Refused(REASON_RATE_LIMITED, "This session is refreshed too often: slow down.")
        successor = f"{family}.{hmac.digest(refresh_token.encode(), session['salt'], 'sha256').hex()}"
        await db.execute(
            "WITH stale AS (DELETE FROM refresh_tokens WHERE session_id = $1 AND stale_at < now()),"
            " superseded AS (UPDATE refresh_tokens SET stale_at = now() + $4::interval"
            " WHERE session_id = $1 AND generation < $2 AND stale_at IS NULL)"
            " INSERT INTO refresh_tokens VALUES ($1, $2 + 1, $3) ON CONFLICT DO NOTHING",
            *(session["id"], session["generation"], digest(successor), _GRACE),
        )
        return self._issue(subject, roles, session["id"], successor)

    async def end(self, db: Connection, subject_id: str, session_id: str) -> None:
        await db.execute(
            "DELETE FROM sessions WHERE subject_id = $1 AND id::text = $2", subject_id, session_id
        )
        before_ms = now_ms() + _CLOCK_SKEW_MS
        await self._publish(
            db, TokensRevoked(subject_id=subject_id, session_id=session_id, issued_before_ms=before_ms)
        )

    async def end_all(self, db: Connection, subject_id: str, but: str = "") -> None:
        for session in await db.fetch(
            "SELECT id FROM sessions WHERE subject_id = $1 AND id::text <> $2", subject_id, but
        ):
            await self.end(db, subject_id, session["id"])

    async def revoke_access(self, db: Connection, subject_id: str) -> None:
        """Revoke every access token issued so far. The sessions can still refresh."""
        await self._publish(db, TokensRevoked(subject_id=subject_id, issued_before_ms=now_ms() + 1))

    async def prune(self) -> None:
        await self.database.execute("DELETE FROM sessions WHERE expires_at < now()")

    async def _publish(self, db: Connection, event: TokensRevoked) -> None:
        await self.outbox.add(db, event, f"{event.subject_id}/{event.session_id}/{event.issued_before_ms}")
        # This replica applies it at once, without waiting for the bus.
        self.database.after_commit(db, lambda: self.authorizer.revoke(event))

    def _issue(self, subject: Subject, roles: Roles, session_id: str, refresh_token: str) -> Tokens:
        at_ms = now_ms()
        access_token = tokens.issue(self.keyring, subject.id, roles, session_id, at_ms)
        return Tokens(access_token, refresh_token, at_ms + tokens.LIFETIME_MS)


async def reset_sign_in_limit(db: Connection, subject_id: str) -> None:
    """Reset the count of sign-ins, so that an intruder who used it up does not keep the owner out."""
    await guess_limits.forget(db, _sign_in_limit_key(subject_id))


def _sign_in_limit_key(subject_id: str) -> str:
    return f"sign-ins of {subject_id}"


def session_ended() -> Refused:
    return Refused(REASON_SESSION_ENDED, "The session has ended: sign in again.")
