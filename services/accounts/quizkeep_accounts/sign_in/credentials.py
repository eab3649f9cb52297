"""Changes to a player's credentials: an email with a password, or an identity at a provider."""

from dataclasses import dataclass

import asyncpg

from quizkeep.api.accounts.v1.account_pb2 import Account
from quizkeep.api.common.v1 import reason_pb2 as reasons
from quizkeep.refusals import Refused
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.db.database import Connection, Database
from quizkeep.runtime.rpc.errors import try_again
from quizkeep_accounts import players, readable_codes
from quizkeep_accounts.sign_in import email_addresses, one_time_codes, password_changes, passwords
from quizkeep_accounts.sign_in.oidc import Identity
from quizkeep_accounts.sign_in.player_sign_in import SignIn, lock_credential
from quizkeep_accounts.sign_in.rate_limits import SignInLimiter


@dataclass(frozen=True)
class Credentials:
    """Sets, changes, links and unlinks the credentials with which a player signs in on another device."""

    database: Database
    sign_in: SignIn
    limiter: SignInLimiter

    async def set_email(self, caller: Caller, email: str, password: str) -> Account:
        email = email_addresses.checked(email)
        before = await players.find(self.database, caller.id)
        password_hash = before["password_hash"]
        if password_hash is None:
            password_hash = await passwords.hashed(password, passwords.MIN_PLAYER_LENGTH, caller.network)
        else:
            async with self.limiter.guess(caller.network, f"player {before['email']}"):
                if not await passwords.matches(password, password_hash, caller.network):
                    raise passwords.wrong_password()
        async with self.database.transaction() as db:
            await _lock_unchanged(db, before)
            try:
                await db.execute(
                    "UPDATE players SET email = $2, password_hash = $3 WHERE id = $1",
                    *(caller.id, email, password_hash),
                )
            except asyncpg.UniqueViolationError:
                raise Refused(reasons.REASON_EMAIL_TAKEN, "Another account has this email.") from None
            if before["email"] not in (None, email):
                await one_time_codes.revoke_all(db, caller.id)
            return players.as_account(await players.find(db, caller.id))

    async def change_password(self, caller: Caller, old: str, new: str) -> None:
        before = await players.find(self.database, caller.id)
        if before["email"] is None:
            raise Refused(reasons.REASON_NO_EMAIL, "Set an email and a password first.")
        async with self.limiter.guess(caller.network, f"player {before['email']}"):
            new_hash = await password_changes.new_hash(
                self.database, caller, before["password_hash"], old, new, passwords.MIN_PLAYER_LENGTH
            )
        if new_hash is None:
            return
        async with self.database.transaction() as db:
            await _lock_unchanged(db, before)
            await db.execute("UPDATE players SET password_hash = $2 WHERE id = $1", caller.id, new_hash)
            await password_changes.remember(db, caller, before["password_hash"])
            await one_time_codes.revoke_all(db, caller.id)
            await self.sign_in.sign_out_others(db, caller.id, caller.claims.session_id)

    async def link(self, player_id: str, identity: Identity) -> Account:
        async with self.database.transaction() as db:
            await lock_credential(db, readable_codes.digest(repr(identity)))
            await players.lock(db, player_id)
            await db.execute(
                "INSERT INTO identities VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", *identity, player_id
            )
            owner_id = await db.fetchval(
                "SELECT player_id FROM identities WHERE provider = $1 AND subject = $2", *identity
            )
            if owner_id is None:
                raise Refused(
                    reasons.REASON_IDENTITY_TAKEN, "Unlink your other identity at this provider first."
                )
            if owner_id != player_id:
                raise Refused(reasons.REASON_IDENTITY_TAKEN, "This identity belongs to another player.")
            return players.as_account(await players.find(db, player_id))

    async def unlink(self, player_id: str, provider: str) -> Account:
        async with self.database.transaction() as db:
            player = await players.lock(db, player_id)
            if player["providers"] == [provider] and not player["email"]:
                has_device = await db.fetchval("SELECT true FROM devices WHERE player_id = $1", player_id)
                if not has_device:
                    raise Refused(
                        reasons.REASON_LAST_CREDENTIAL, "This identity is your only way to sign in."
                    )
            await db.execute(
                "DELETE FROM identities WHERE player_id = $1 AND provider = $2", player_id, provider
            )
            return players.as_account(await players.find(db, player_id))


async def _lock_unchanged(db: Connection, before: asyncpg.Record) -> None:
    """Lock the player, and ask for a retry if the password changed while it was checked outside the transaction."""
    if (await players.lock(db, before["id"]))["password_hash"] != before["password_hash"]:
        raise try_again()
