"""The matches that this replica owns: finding one for a call, claiming unowned ones, and handing them over."""

import asyncio
import contextlib
from collections.abc import Mapping

import structlog
from cachetools import LRUCache

from quizkeep.api.game.v1.event_pb2 import OUTAGE_CAUSE_TAKEOVER
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.db.database import Database
from quizkeep.runtime.rpc.errors import try_again
from quizkeep_match import errors, metrics, store
from quizkeep_match.clock import steady_ms
from quizkeep_match.live.match import LiveMatch
from quizkeep_match.long_log_reads import LongReads
from quizkeep_match.ownership.lease import Lease
from quizkeep_match.ownership.shared_calls import SharedCalls
from quizkeep_match.ownership.stall_detector import STALL_MS, StallDetector
from quizkeep_match.ownership.stall_log import StallLog
from quizkeep_match.ownership.unplayable import UnplayableMatches
from quizkeep_match.store.claims import FIRST_CALL_WAIT, ClaimResult, Ownership
from quizkeep_match.store.log import Log
from quizkeep_match.store.writer import HeldClaim, Writer

_CLAIMED_AT_ONCE = 250
_LOOKUPS_AT_ONCE = 3
_FOLDING_SLICE_MS = 50
"""Folding stops for the running matches this often. A stop after each match would leave it almost no time."""
_CACHED_ENDED = 128
_LOADING_COST = 25
"""How many calls the loading of an ended match counts as."""
_LATE_FIRST_CLAIM_MS = FIRST_CALL_WAIT.total_seconds() * 1000 + 2 * STALL_MS

log = structlog.get_logger()


class OwnedMatches:
    """Keeps this replica's live matches in memory, and a cache of ended ones."""

    def __init__(
        self,
        database: Database,
        lease: Lease,
        writer: Writer,
        stall_detector: StallDetector,
        unplayable: UnplayableMatches,
        reads: LongReads,
    ) -> None:
        self.matches: dict[str, LiveMatch] = {}
        self._database, self._lease, self._writer = database, lease, writer
        self._stall_detector, self._unplayable, self._reads = stall_detector, unplayable, reads
        self._ended: LRUCache[str, LiveMatch] = LRUCache(_CACHED_ENDED)
        # One claim at a time, so that no match is claimed twice. Callers who wait share the next one.
        self._claiming = asyncio.Lock()
        self._claims = SharedCalls(self._claim, self._claiming)
        self._lookups = SharedCalls(self._look_up, asyncio.Semaphore(_LOOKUPS_AT_ONCE))
        self._searches: set[asyncio.Task[LiveMatch | str]] = set()
        self._dropped_at_ms: dict[str, int] = {}
        self._faulty: set[str] = set()
        self._must_recheck_claims = False
        self._is_closing = False
        self._stall_log = StallLog()
        stall_detector.on_recovery = self._on_recovery

    async def find(self, match_id: str, player: Caller | None = None) -> LiveMatch | str:
        """Return the match if this replica owns or can claim it, or else its owner's address.

        Only its players may load an ended match.
        """
        if self._is_closing or self._stall_detector.lease_has_lapsed:
            raise try_again()
        if (held := self.matches.get(match_id)) and not self._stall_detector.may_have_lost_matches:
            return held
        if player and (ended := self._ended.get(match_id)):
            ended.seat_of(player.id)
            return ended
        # Never cancelled: a claim must finish, and cancelling a query waits for a database that may be gone.
        search = asyncio.create_task(self._search(match_id, held, player))
        self._searches.add(search)
        search.add_done_callback(self._on_search_done)
        while not (await asyncio.wait([search], timeout=self._stall_detector.lease_left_ms / 1000))[0]:
            if self._stall_detector.lease_has_lapsed:
                raise try_again()
        return search.result()

    def _on_search_done(self, search: asyncio.Task[LiveMatch | str]) -> None:
        self._searches.discard(search)
        if not search.cancelled():
            search.exception()  # Its caller may have gone.

    async def _search(self, match_id: str, held: LiveMatch | None, player: Caller | None) -> LiveMatch | str:
        ownership = await self._ownership(match_id)
        if held and ownership and ownership.epoch != held.claim.epoch:
            held.claim.lose()  # The caller may already have seen entries that this copy lacks.
        if ownership and ownership.is_claimable:
            if match_id not in self.matches:
                await self._claims.call([match_id])
            if match := self.matches.get(match_id):
                return match
            ownership = await self._ownership(match_id)
        if ownership is None:
            raise errors.match_not_found()
        if ownership.has_ended:
            return await self._load_ended(match_id, ownership, player)
        if ownership.address is None:
            raise try_again()
        return ownership.address

    async def _load_ended(self, match_id: str, ownership: Ownership, player: Caller | None) -> LiveMatch:
        """Load an ended match for one of its players. It is cached, as folding a log delays the live matches."""
        if player is None:
            raise errors.match_over()
        if player.id not in ownership.player_ids:
            raise errors.not_your_match()
        async with self._reads.turn(player, cost=_LOADING_COST):
            if not (match := self._ended.get(match_id)):  # Its players tend to call together.
                logs = await store.log.read_many(self._database, [match_id])
                claim = HeldClaim(match_id, ownership.epoch, self._drop)
                match = self._ended[match_id] = self._fold_ended(logs, claim)
            return match

    async def _ownership(self, match_id: str) -> Ownership | None:
        return (await self._lookups.call([match_id])).get(match_id)

    async def _look_up(self, match_ids: list[str]) -> dict[str, Ownership]:
        return await store.claims.ownership(self._database, self._lease.replica_id, match_ids)

    def due_at_ms(self) -> dict[str, int]:
        """Return when each match should next move. A dropped match is due from when it was dropped."""
        return self._dropped_at_ms | {match_id: match.due_at_ms for match_id, match in self.matches.items()}

    async def renew_lease(self) -> None:
        await self._lease.renew(self._served_until_ms())
        self._stall_detector.lease_renewed()

    async def claim_unowned(self) -> None:
        """Claim the matches that have no owner. Their deadlines must fire even if nobody calls."""
        if self._must_recheck_claims:
            self._must_recheck_claims = False
            try:
                dropped = set(self._dropped_at_ms)
                owned = await store.claims.owned_by(self._database, self._lease.replica_id)
            except BaseException:
                self._must_recheck_claims = True
                raise
            for match_id in dropped.difference(owned):  # It has ended, or another replica has it.
                self._dropped_at_ms.pop(match_id, None)
                self._faulty.discard(match_id)
            await self._claims.call(owned)
        while not self._is_closing:
            unowned = await store.claims.unowned(self._database, self._lease.replica_id, _CLAIMED_AT_ONCE)
            await self._claims.call(unowned)
            if len(unowned) < _CLAIMED_AT_ONCE or self._stall_detector.lease_has_lapsed:
                return

    async def hand_over(self) -> None:
        """Commit what is decided, give up the lease, and send the players to the next owner."""
        self._is_closing = True
        async with self._claiming:
            healthy_at_ms = self._served_until_ms()
            for match in self.matches.values():
                match.freeze()
            try:
                # A row that comes too late is fenced off, and no player has been sent it.
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._writer.drain(), STALL_MS / 1000)
                await asyncio.wait_for(self._lease.end(healthy_at_ms), STALL_MS / 1000)
            finally:
                for match in list(self.matches.values()):
                    match.claim.lose()

    def _served_until_ms(self) -> int:
        """Return where the next owner's outage starts, if this replica is not heard from again."""
        return min([self._logged_until_ms(), *self._dropped_at_ms.values()])

    def _logged_until_ms(self) -> int:
        committed_until_ms = self._stall_detector.committed_until_ms
        return min(committed_until_ms, self._stall_log.since_ms or committed_until_ms)

    async def _claim(self, match_ids: list[str]) -> None:
        wanted = [match_id for match_id in match_ids if match_id not in self.matches]
        if not wanted or self._is_closing:
            return
        try:
            found = await self._look_up(wanted)
            free = {key: each.epoch for key, each in found.items() if each.is_claimable}
            results = await store.claims.claim(self._database, self._lease.replica_id, free)
            # Read only now: the claim has waited for the last owner's last append.
            logs = await store.log.read_many(self._database, [result.match_id for result in results])
        except BaseException:
            self._must_recheck_claims = True
            raise
        if len(results) < len(free):
            # This replica's lease may have lapsed, and there may be no other replica to take them.
            self._must_recheck_claims = True
        began_ms = steady_ms()
        for result in results:
            if not self._resume(result, logs):
                await self._abort_unplayable(result)
            if steady_ms() - began_ms > _FOLDING_SLICE_MS:
                await asyncio.sleep(0)
                began_ms = steady_ms()

    def _resume(self, result: ClaimResult, logs: Mapping[str, Log]) -> bool:
        """Fold a claimed match and set it running. Return False if it cannot be played."""
        match_id, claim = result.match_id, HeldClaim(result.match_id, result.epoch, self._drop)
        if (dropped_at_ms := self._dropped_at_ms.pop(match_id, None)) is not None:
            result = result._replace(healthy_at_ms=min(result.healthy_at_ms, dropped_at_ms))
        if match_id in self._faulty:
            return False
        try:
            match = self.matches[match_id] = self._fold(logs, claim)
            if result.epoch > 1 or steady_ms() - match.at_ms > _LATE_FIRST_CLAIM_MS:
                log.info("a match is taken over", match_id=match_id, epoch=result.epoch)
                metrics.TAKEOVERS.inc()
                match.outage(result.outage_since_ms(match.at_ms), OUTAGE_CAUSE_TAKEOVER)
            match.schedule_timer()
        except Exception:
            log.exception("a match is set aside", match_id=match_id)
            self._faulty.add(match_id)
            claim.lose()
            return False
        return True

    def _fold(self, logs: Mapping[str, Log], claim: HeldClaim) -> LiveMatch:
        return LiveMatch(
            logs[claim.match_id], claim, self._writer, self._stall_detector, on_fault=self._faulty.add
        )

    def _fold_ended(self, logs: Mapping[str, Log], claim: HeldClaim) -> LiveMatch:
        try:
            match = self._fold(logs, claim)
        except Exception:
            log.exception("a match's log cannot be read", match_id=claim.match_id)
            raise errors.match_over() from None
        if not match.has_ended:  # It would take moves again.
            log.error("a match's log has lost its end", match_id=claim.match_id)
            raise errors.match_over()
        return match

    async def _abort_unplayable(self, result: ClaimResult) -> None:
        try:
            await self._unplayable.abort(result.match_id, result.epoch)
        except Exception as error:
            log.warning("a match waits to be set aside", match_id=result.match_id, error=repr(error))
            self._must_recheck_claims = True
        else:
            self._faulty.discard(result.match_id)
            self._dropped_at_ms.pop(result.match_id, None)

    def _drop(self, claim: HeldClaim) -> None:
        """Forget a match whose claim is lost. If it is still this replica's, it is loaded again from its log."""
        if claim.is_faulty:
            self._faulty.add(claim.match_id)
        match = self.matches.get(claim.match_id)
        if match and match.claim is claim:
            del self.matches[claim.match_id]
            match.freeze()
            match.feed.close(match_over=False)
            if match.has_ended:
                return
        self._dropped_at_ms[claim.match_id] = self._logged_until_ms()
        self._must_recheck_claims = True

    def _on_recovery(self, since_ms: int) -> None:
        log.warning("the replica stalled", for_ms=steady_ms() - since_ms, matches=len(self.matches))
        metrics.STALLS.inc()
        self._stall_log.add(self.matches.values(), since_ms)
