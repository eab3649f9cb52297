"""Sends the reset mail that waits in the database, so that no player's call waits for the mail server."""

from datetime import timedelta

import structlog
from prometheus_client import Counter

from quizkeep.runtime.db.database import Connection, Database
from quizkeep_accounts.sign_in import one_time_codes
from quizkeep_accounts.sign_in.reset_mail import Mailer
from quizkeep_accounts.sign_in.sessions import Subject
from quizkeep_accounts.sign_in.smtp import Cause, NotSent

log = structlog.get_logger()

TRIES_PER_MAIL = 10
_LONGEST_WAIT = timedelta(hours=1)

_SENT = Counter("quizkeep_reset_mails_sent", "Reset mails that the mail server accepted.")
_DROPPED = Counter("quizkeep_reset_mails_dropped", "Reset mails that were given up.")
_FAILURES = Counter("quizkeep_reset_mail_failures", "Failed tries to send a reset mail.", ["cause"])
# Prometheus sees no increase in a series that starts with its first failure.
for _cause in Cause:
    _FAILURES.labels(_cause)


async def add(db: Connection, email: str) -> None:
    """Queue a mail, if the email has an account. If one already waits, its tries start again."""
    await db.execute(
        "INSERT INTO reset_letters SELECT id FROM players WHERE email = $1 FOR KEY SHARE"
        " ON CONFLICT (player_id) DO UPDATE SET tries = 0, requested_at = now()",
        email,
    )


async def send_due(database: Database, mailer: Mailer) -> None:
    """Send one mail at a time, so that a server that hangs holds only one connection."""
    while await _send_next(database, mailer):
        pass


async def prune(database: Database) -> None:
    dropped = await database.fetch(
        "DELETE FROM reset_letters WHERE requested_at < now() - $1::interval RETURNING player_id",
        _LONGEST_WAIT,
    )
    if dropped:
        _DROPPED.inc(len(dropped))
        log.warning("reset mails waited too long, and were dropped", count=len(dropped))


async def _send_next(database: Database, mailer: Mailer) -> bool:
    async with database.transaction() as db:
        # Moving `due_at` claims the mail: no other replica sends it meanwhile, and a crash only delays it.
        mail = await db.fetchrow(
            "UPDATE reset_letters SET tries = tries + 1, due_at = now() + interval '2 minutes' FROM ("
            " SELECT id, email, language FROM reset_letters JOIN players ON id = player_id"
            " WHERE due_at <= now() ORDER BY due_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED) AS player"
            " WHERE player_id = id RETURNING id, email, language, tries"
        )
        if mail is None:
            return False
        issued = await one_time_codes.issue(db, one_time_codes.RESET, Subject("player", mail["id"]))
    try:
        await mailer.send_reset_link(mail["email"], mail["language"], issued.code)
        _SENT.inc()
    except NotSent as failure:
        will_retry = not failure.is_final and mail["tries"] < TRIES_PER_MAIL
        _FAILURES.labels(failure.cause).inc()
        log.warning(
            "a reset link was not mailed",
            cause=failure.cause.value,
            detail=failure.detail,
            player_id=mail["id"],
            tries=mail["tries"],
            will_retry=will_retry,
        )
        if will_retry:
            await database.execute(
                "UPDATE reset_letters SET due_at = now() + make_interval(secs => 2 ^ tries) WHERE player_id = $1",
                mail["id"],
            )
            return True
        _DROPPED.inc()
    await database.execute("DELETE FROM reset_letters WHERE player_id = $1", mail["id"])
    return True
