"""Account recovery, by a mailed link or by a code from support."""

from dataclasses import dataclass

from quizkeep.api.accounts.v1.account_pb2 import Session
from quizkeep.api.common.v1.reason_pb2 import REASON_MAIL_NOT_SET_UP
from quizkeep.refusals import Refused
from quizkeep.runtime.auth import guess_limits
from quizkeep.runtime.db.database import Connection, Database
from quizkeep_accounts import players
from quizkeep_accounts.sign_in import email_addresses, one_time_codes, passwords, reset_queue
from quizkeep_accounts.sign_in.passwords import MIN_PLAYER_LENGTH
from quizkeep_accounts.sign_in.player_sign_in import SignIn, device_digest, lock_credential
from quizkeep_accounts.sign_in.rate_limits import HOUR, SignInLimiter
from quizkeep_accounts.sign_in.sessions import reset_sign_in_limit

MAILS_PER_HOUR = 3
_REQUESTS_PER_HOUR_AND_ADDRESS = 100


@dataclass(frozen=True)
class Recovery:
    """Queues reset mail, and redeems reset links and recovery codes."""

    database: Database
    sign_in: SignIn
    limiter: SignInLimiter
    sends_mail: bool

    async def request_reset(self, email: str, network: str) -> None:
        """Queue a reset mail. Neither the reply nor its timing shows whether the email has an account."""
        if not self.sends_mail:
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
                await reset_queue.add(db, email)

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
