"""How staff sign in. Members set their own password with a one-time code, so nobody else ever knows it."""

from dataclasses import dataclass

from asyncpg import Record

from quizkeep.api.accounts.v1.staff_pb2 import StaffSession
from quizkeep.api.common.v1.reason_pb2 import REASON_CODE_INVALID
from quizkeep.refusals import Refused
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.bus.outbox import Outbox
from quizkeep.runtime.db.database import Connection, Database
from quizkeep.runtime.rpc.errors import try_again
from quizkeep_accounts.sign_in import email_addresses, one_time_codes, password_changes, passwords
from quizkeep_accounts.sign_in.rate_limits import SignInLimiter
from quizkeep_accounts.sign_in.sessions import Sessions, Subject, reset_sign_in_limit, session_ended
from quizkeep_accounts.staff import members


@dataclass(frozen=True)
class StaffSignIn:
    """Opens, refreshes and ends the sessions of staff, and sets their passwords."""

    database: Database
    outbox: Outbox
    sessions: Sessions
    limiter: SignInLimiter

    async def by_email(self, email: str, password: str, network: str) -> StaffSession:
        email = email_addresses.checked(email)
        async with self.limiter.guess(network, f"staff {email}"):
            known = await self.database.fetchrow(
                "SELECT * FROM staff WHERE email = $1 AND NOT disabled", email
            )
            stored = known["password_hash"] if known else None
            if not await passwords.matches(password, stored, network) or not known:
                raise passwords.wrong_credentials()
        async with self.database.transaction() as db:
            return await self._open_session(db, await _lock_unchanged(db, known))

    async def set_password(self, code: str, new_password: str, network: str) -> StaffSession:
        async with self.limiter.guess(network):
            staff_id = await one_time_codes.owner_of(self.database, one_time_codes.STAFF, code)
        new_hash = await passwords.hashed(new_password, passwords.MIN_STAFF_LENGTH, network)
        async with self.database.transaction() as db:
            member = await members.lock(db, staff_id)
            if member["disabled"]:
                raise Refused(REASON_CODE_INVALID, "This member of staff may no longer sign in.")
            if await one_time_codes.redeem(db, code, new_password):
                member = await self._replace_password(db, staff_id, new_hash)
                await reset_sign_in_limit(db, staff_id)
            return await self._open_session(db, member)

    async def change_password(self, caller: Caller, old: str, new: str) -> None:
        known = await self.database.fetchrow("SELECT * FROM staff WHERE id = $1", caller.id)
        if known is None:
            raise members.not_found()
        async with self.limiter.guess(caller.network, f"staff {known['email']}"):
            new_hash = await password_changes.new_hash(
                self.database, caller, known["password_hash"], old, new, passwords.MIN_STAFF_LENGTH
            )
        if new_hash is None:
            return
        async with self.database.transaction() as db:
            await _lock_unchanged(db, known)
            await one_time_codes.revoke_all(db, caller.id)
            await password_changes.remember(db, caller, known["password_hash"])
            await self._replace_password(db, caller.id, new_hash, but_session=caller.claims.session_id)

    async def refresh(self, refresh_token: str) -> StaffSession:
        async with self.database.transaction() as db:
            subject = await self.sessions.subject_of(db, "staff", refresh_token)
            member = members.as_member(await members.lock(db, subject.id))
            if tokens := await self.sessions.rotate(db, subject, member.roles, refresh_token):
                return StaffSession(member=member, **tokens._asdict())
        raise session_ended()

    async def sign_out(self, caller: Caller) -> None:
        async with self.database.transaction() as db:
            await members.lock(db, caller.id)
            await self.sessions.end(db, caller.id, caller.claims.session_id)

    async def _open_session(self, db: Connection, row: Record) -> StaffSession:
        member = members.as_member(row)
        tokens = await self.sessions.open(db, Subject("staff", member.staff_id), member.roles)
        return StaffSession(member=member, **tokens._asdict())

    async def _replace_password(
        self, db: Connection, staff_id: str, new_hash: str, but_session: str = ""
    ) -> Record:
        [member] = await db.fetch(
            "UPDATE staff SET password_hash = $2 WHERE id = $1 RETURNING *", staff_id, new_hash
        )
        await self.sessions.end_all(db, staff_id, but=but_session)
        await self.outbox.audit(db, staff_id, "staff.set_password", staff_id, "")
        return member


async def _lock_unchanged(db: Connection, before: Record) -> Record:
    """Lock the member, and ask for a retry if they changed while the password was checked outside the transaction."""
    member = await members.lock(db, before["id"])
    if member != before:
        raise try_again()
    return member
