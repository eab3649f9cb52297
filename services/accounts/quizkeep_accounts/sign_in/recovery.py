"""Account recovery, by a mailed link or by a code from support."""

from dataclasses import dataclass

import structlog
from aiosmtplib import SMTPException

from quizkeep.api.accounts.v1.account_pb2 import Session
from quizkeep.api.common.v1.reason_pb2 import REASON_MAIL_NOT_SET_UP
from quizkeep.refusals import Refused
from quizkeep.runtime.auth import guess_limits
from quizkeep.runtime.db.database import Connection, Database
from quizkeep_accounts import players
from quizkeep_accounts.sign_in import email_addresses, one_time_codes, passwords
from quizkeep_accounts.sign_in.passwords import MIN_PLAYER_LENGTH
from quizkeep_accounts.sign_in.player_sign_in import SignIn, device_digest, lock_credential
from quizkeep_accounts.sign_in.rate_limits import HOUR, SignInLimiter
from quizkeep_accounts.sign_in.reset_mail import Mailer
from quizkeep_accounts.sign_in.sessions import Subject, reset_sign_in_limit

log = structlog.get_logger()

MAILS_PER_HOUR = 3
_REQUESTS_PER_HOUR_AND_ADDRESS = 100
_TRIES_PER_MAIL = 10


@dataclass(frozen=True)
class Recovery:
    """Queues and sends reset mail, and redeems reset links and recovery codes."""

    database: Database
    sign_in: SignIn
    limiter: SignInLimiter
    mailer: Mailer | None

    async def request_reset(self, email: str, network: str) -> None:
        """Queue a reset mail. Neither the reply nor its timing shows whether the email has an account."""
        if self.mailer is None:
            raise Refused(
                REASON_MAIL_NOT_SET_UP, "This server sends no mail: ask support for a recovery code."
            )
        email = email_addresses.checked(email)
        async with self.database.transaction() as db:
            await guess_limits.count(
                db, f"resets from {network}", _REQUESTS_PER_HOUR_AND_ADDRESS, HOUR, "Too many requests"
            )
            # This key and the table keep the word "letters", because two releases share them.
            if not await guess_limits.spend(db, f"letters to {email}", MAILS_PER_HOUR, HOUR):
                await db.execute(
                    "INSERT INTO reset_letters SELECT id FROM players WHERE email = $1 FOR KEY SHARE"
                    " ON CONFLICT DO NOTHING",
                    email,
                )

    async def send_queued_mail(self) -> None:
        while self.mailer and await self._send_next(self.mailer):
            pass

    async def _send_next(self, mailer: Mailer) -> bool:
        async with self.database.transaction() as db:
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
        except (SMTPException, OSError, ValueError) as error:
            # Log only the kind of failure, because a mail server's message quotes the address.
            log.warning("a reset link was not mailed", error=type(error).__name__, tries=mail["tries"])
            if mail["tries"] < _TRIES_PER_MAIL:
                await self.database.execute(
                    "UPDATE reset_letters SET due_at = now() + make_interval(secs => 2 ^ tries)"
                    " WHERE player_id = $1",
                    mail["id"],
                )
                return True
        await self.database.execute("DELETE FROM reset_letters WHERE player_id = $1", mail["id"])
        return True

    async def reset_password(self, code: str, new_password: str, network: str) -> Session:
        async with self.limiter.guess(network):
            player_id = await one_time_codes.owner_of(self.database, one_time_codes.RESET, code)
        new_hash = await passwords.hashed(new_password, MIN_PLAYER_LENGTH, network)
        async with self.database.transaction() as db:
            player = await players.lock(db, player_id)
            if await one_time_codes.redeem(db, code, new_password):
                await self._replace_credentials(db, player_id, new_hash)
            return await self.sign_in.open_session(db, player)

    async def recover(self, code: str, device_secret: str, new_password: str, network: str) -> Session:
        device = device_digest(device_secret)
        async with self.limiter.guess(network):
            player_id = await one_time_codes.owner_of(self.database, one_time_codes.RECOVERY, code)
        new_hash = await passwords.hashed(new_password, MIN_PLAYER_LENGTH, network) if new_password else None
        async with self.database.transaction() as db:
            await lock_credential(db, device)
            player = await players.lock(db, player_id)
            if await one_time_codes.redeem(db, code, device_secret, new_password):
                await self._replace_credentials(db, player_id, new_hash)
                # A new phone has usually made a guest of its own by the time the code is typed.
                await db.execute(
                    "INSERT INTO devices VALUES ($1, $2) ON CONFLICT (digest) DO UPDATE SET player_id = $2",
                    *(device, player_id),
                )
            return await self.sign_in.open_session(db, player, device)

    async def _replace_credentials(self, db: Connection, player_id: str, new_hash: str | None) -> None:
        """Remove every credential that an intruder may have added. Without a new password, the email is removed too."""
        await self.sign_in.sign_out_others(db, player_id)
        await reset_sign_in_limit(db, player_id)
        await db.execute("DELETE FROM identities WHERE player_id = $1", player_id)
        await db.execute(
            "UPDATE players SET password_hash = $2, email = CASE WHEN $2::text IS NOT NULL THEN email END"
            " WHERE id = $1 AND email IS NOT NULL",
            *(player_id, new_hash),
        )
