"""The matches that this replica owns: finding one for a call, adopting orphans, and handing them all over."""

import asyncio
import contextlib
from collections import OrderedDict

import structlog

from quizkeep.api.common.v1.reason_pb2 import REASON_NOT_YOUR_MATCH
from quizkeep.api.game.v1.event_pb2 import (
    OUTAGE_CAUSE_STALL,
    OUTAGE_CAUSE_TAKEOVER,
)
from quizkeep.refusals import Refused
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.db.database import Database
from quizkeep.runtime.rpc.errors import try_again
from quizkeep_match import metrics
from quizkeep_match.clock import steady_ms
from quizkeep_match.live.match import LiveMatch
from quizkeep_match.long_reads import LongReads
from quizkeep_match.ownership.lease import UNCALLED, ClaimResult, Lease, Ownership
from quizkeep_match.ownership.stall_detector import RENEWAL_INTERVAL_MS, STALL_MS, StallDetector
from quizkeep_match.ownership.unplayable import UnplayableMatches
from quizkeep_match.store import log as match_log
from quizkeep_match.store.log import Row
from quizkeep_match.store.writer import HeldClaim, Writer

_ADOPTED_AT_ONCE = 100
_ENDED_KEPT = 128
_LOADING_COST = 25
"""How many calls the loading of an ended match counts as."""
_UNCALLED_MS = UNCALLED.total_seconds() * 1000 + 2 * STALL_MS

log = structlog.get_logger()


class OwnedMatches:
    def __init__(
        self,
        database: Database,
        lease: Lease,
        writer: Writer,
        pulse: StallDetector,
        undertaker: UnplayableMatches,
        reads: LongReads,
    ) -> None:
        self.matches: dict[str, LiveMatch] = {}
        self._database, self._lease, self._writer, self._pulse = database, lease, writer, pulse
        self._undertaker, self._reads = undertaker, reads
        self._ended: OrderedDict[str, LiveMatch] = OrderedDict()
        # One claim at a time, so that no match is claimed twice over; callers who wait share the next.
        self._claiming = asyncio.Lock()
        self._wanted: set[str] = set()
        self._searches: set[asyncio.Task[LiveMatch | str]] = set()
        self._dropped_at_ms: dict[str, int] = {}
        self._faulty: set[str] = set()
        self._may_own_more = False
        self._is_closing = False
        pulse.on_recovery = self._log_stall

    async def find(self, match_id: str, player: Caller | None = None) -> LiveMatch | str:
        """The match, claimed if it has no owner; or its replica's address. An ended one is only for its players."""
        if self._is_closing or self._pulse.lease_has_lapsed:
            raise try_again()
        if (held := self.matches.get(match_id)) and not self._pulse.is_in_doubt:
            return held
        if player and (ended := self._ended.get(match_id)):
            ended.seat_of(player.id)
            return self._remember_ended(match_id, ended)
        # Never cancelled: a claim must be seen through, and cancelling a query waits for a database that may be gone.
        search = asyncio.create_task(self._search(match_id, held, player))
        self._searches.add(search)
        search.add_done_callback(self._forget)
        while not (await asyncio.wait([search], timeout=RENEWAL_INTERVAL_MS / 1000))[0]:
            if self._pulse.lease_has_lapsed:
                raise try_again()
        return search.result()

    def _forget(self, search: asyncio.Task[LiveMatch | str]) -> None:
        self._searches.discard(search)
        if not search.cancelled():
            search.exception()  # Its caller may have gone.

    async def _search(self, match_id: str, held: LiveMatch | None, player: Caller | None) -> LiveMatch | str:
        ownership = (await self._lease.ownership([match_id])).get(match_id)
        if held and ownership and ownership.epoch != held.tenure.epoch:
            held.tenure.lose()  # The caller may already have seen entries that this copy lacks.
        if _is_free(ownership):
            if match_id not in self.matches:
                self._wanted.add(match_id)
                await self._claim_wanted()
            if match := self.matches.get(match_id):
                return match
            ownership = (await self._lease.ownership([match_id])).get(match_id)
        if ownership is None:
            raise match_log.not_found()
        if ownership.has_ended:
            return await self._recall(match_id, ownership, player)
        if ownership.address is None:
            raise try_again()
        return ownership.address

    async def _recall(self, match_id: str, ownership: Ownership, player: Caller | None) -> LiveMatch:
        """Folding a whole log delays the live matches, so it is not done for a stranger, nor for every call."""
        if player is None:
            raise match_log.over()
        if player.id not in ownership.player_ids:
            raise Refused(REASON_NOT_YOUR_MATCH, "You have no seat in this match.")
        async with self._reads.turn(player, cost=_LOADING_COST):
            if not (match := self._ended.get(match_id)):  # Its players tend to call together.
                rows = (await match_log.read(self._database, [match_id])).get(match_id, [])
                match = self._fold_ended(rows, HeldClaim(match_id, ownership.epoch, self._drop))
            return self._remember_ended(match_id, match)

    def _remember_ended(self, match_id: str, match: LiveMatch) -> LiveMatch:
        self._ended[match_id] = match
        self._ended.move_to_end(match_id)
        if len(self._ended) > _ENDED_KEPT:
            self._ended.popitem(last=False)
        return match

    def due_at_ms(self) -> dict[str, int]:
        """When each match should next move. One that was dropped, and is not yet folded again, is due since then."""
        return self._dropped_at_ms | {match_id: match.due_at_ms for match_id, match in self.matches.items()}

    async def renew_lease(self) -> None:
        await self._lease.renew(self._served_until_ms())
        self._pulse.beat()

    async def sweep(self) -> None:
        """Adopt the matches that nobody calls, whose deadlines must fire all the same."""
        if self._may_own_more:
            self._may_own_more = False
            try:
                dropped = set(self._dropped_at_ms)
                owned = await self._lease.owned()
            except BaseException:
                self._may_own_more = True
                raise
            self._wanted.update(owned)
            for match_id in dropped.difference(owned):  # It has ended, or another replica has it.
                self._dropped_at_ms.pop(match_id, None)
                self._faulty.discard(match_id)
        while not self._is_closing:
            orphans = await self._lease.orphans(_ADOPTED_AT_ONCE)
            self._wanted.update(orphans)
            await self._claim_wanted()
            if len(orphans) < _ADOPTED_AT_ONCE or self._pulse.lease_has_lapsed:
                return

    async def hand_over(self) -> None:
        """Commit what is decided, give up the lease, and send the players to the next owner."""
        self._is_closing = True
        async with self._claiming:
            healthy_at_ms = self._served_until_ms()
            for match in self.matches.values():
                match.freeze()
            try:
                # What comes too late is fenced off, and was never told.
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._writer.drain(), STALL_MS / 1000)
                await asyncio.wait_for(self._lease.end(healthy_at_ms), STALL_MS / 1000)
            finally:
                for match in list(self.matches.values()):
                    match.tenure.lose()

    def _served_until_ms(self) -> int:
        """Where the next owner's outage starts, if this replica is not heard from again."""
        return min([self._pulse.logged_until_ms, *self._dropped_at_ms.values()])

    async def _claim_wanted(self) -> None:
        async with self._claiming:
            wanted, self._wanted = list(self._wanted - self.matches.keys()), set()
            if not wanted or self._is_closing:
                return
            try:
                found = await self._lease.ownership(wanted)
                free = {key: each.epoch for key, each in found.items() if _is_free(each)}
                claims = await self._lease.claim(free)
                # Read only now: the claim has waited for the last owner's last append.
                logs = await match_log.read(self._database, [claim.match_id for claim in claims])
            except BaseException:
                self._may_own_more = True
                raise
            if len(claims) < len(free):
                # This replica's lease may have lapsed, and no other be there to adopt.
                self._may_own_more = True
            for claim in claims:
                if not self._take_up(claim, logs.get(claim.match_id, [])):
                    await self._set_aside(claim)
                await asyncio.sleep(0)  # Folding is slow, and the running matches must keep their pace.

    def _take_up(self, claim: ClaimResult, rows: list[Row]) -> bool:
        """False if it cannot be played."""
        match_id, tenure = claim.match_id, HeldClaim(claim.match_id, claim.epoch, self._drop)
        if (dropped_at_ms := self._dropped_at_ms.pop(match_id, None)) is not None:
            claim = claim._replace(healthy_at_ms=min(claim.healthy_at_ms, dropped_at_ms))
        if match_id in self._faulty:
            return False
        try:
            match = self.matches[match_id] = self._fold(rows, tenure)
            if claim.epoch > 1 or steady_ms() - match.at_ms > _UNCALLED_MS:
                log.info("a match is taken over", match_id=match_id, epoch=claim.epoch)
                metrics.TAKEOVERS.inc()
                match.outage(claim.outage_since_ms(match.at_ms), OUTAGE_CAUSE_TAKEOVER)
            match.wind()
        except Exception:
            log.exception("a match is set aside", match_id=match_id)
            self._faulty.add(match_id)
            tenure.lose()
            return False
        return True

    def _fold(self, rows: list[Row], tenure: HeldClaim) -> LiveMatch:
        return LiveMatch(rows, tenure, self._writer, self._pulse, on_fault=self._faulty.add)

    def _fold_ended(self, rows: list[Row], tenure: HeldClaim) -> LiveMatch:
        try:
            match = self._fold(rows, tenure)
        except Exception:
            log.exception("a match's log cannot be read", match_id=tenure.match_id)
            raise match_log.over() from None
        if not match.has_ended:  # It would take moves again.
            log.error("a match's log has lost its end", match_id=tenure.match_id)
            raise match_log.over()
        return match

    async def _set_aside(self, claim: ClaimResult) -> None:
        try:
            await self._undertaker.set_aside(claim.match_id, claim.epoch)
        except Exception as error:
            log.warning("a match waits to be set aside", match_id=claim.match_id, error=repr(error))
            self._may_own_more = True
        else:
            self._faulty.discard(claim.match_id)
            self._dropped_at_ms.pop(claim.match_id, None)

    def _drop(self, tenure: HeldClaim) -> None:
        if tenure.is_faulty:
            self._faulty.add(tenure.match_id)
        match = self.matches.get(tenure.match_id)
        if match and match.tenure is tenure:
            del self.matches[tenure.match_id]
            match.freeze()
            match.feed.close(match_over=False)
            if match.has_ended:
                return
        self._dropped_at_ms[tenure.match_id] = self._pulse.logged_until_ms
        self._may_own_more = True

    def _log_stall(self, since_ms: int) -> None:
        log.warning("the replica stalled", for_ms=steady_ms() - since_ms, matches=len(self.matches))
        metrics.STALLS.inc()
        for match in list(self.matches.values()):
            match.outage(since_ms, OUTAGE_CAUSE_STALL)


def _is_free(ownership: Ownership | None) -> bool:
    return (
        ownership is not None
        and ownership.is_playable
        and not ownership.has_ended
        and ownership.address is None
    )
