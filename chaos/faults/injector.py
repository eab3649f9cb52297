"""Deals faults to a rig, several at a time, and notes exactly when each one held."""

import asyncio
import contextlib
import signal
import time
from collections import defaultdict
from collections.abc import Callable, Iterator

from chaos.faults.discarded_events import Discards
from chaos.faults.schedule import Fault
from chaos.observations import Blow, Evidence
from chaos.stack.breakable_stack import Rig
from chaos.stack.small_disk import SmallDisk, use_up_wal
from quizkeep.ops.stack.health import has_lost_jetstream
from quizkeep.runtime.clock import now_ms
from quizkeep.runtime.db.database import CANNOT_CONNECT

# A fault counts until its target is healthy again, so a slow machine gets a slower storm, not a pile-up.
_AT_ONCE = 4
_LONGEST_DELAY_S = 0.7
_MOST_TRUNCATED_BYTES = 30_000
_TICK_S = 0.05


class Storm:
    def __init__(
        self,
        rig: Rig,
        disk: SmallDisk | None,
        discards: Discards,
        evidence: Evidence,
        on_blow: Callable[[Blow], None],
    ) -> None:
        self._disk, self._discards = disk, discards
        self._rig, self._evidence, self._on_blow = rig, evidence, on_blow
        self._room = asyncio.Semaphore(_AT_ONCE)
        self._turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._under_way: list[Blow] = []

    async def rage(self, faults: Iterator[Fault], count: int) -> None:
        """Until `count` have struck, and all is healed. One that finds nothing to strike is made up for."""
        async with asyncio.TaskGroup() as group:
            watching = group.create_task(self._watch())
            for _ in range(3):
                async with asyncio.TaskGroup() as dealing:
                    for _ in range(count - len(self._evidence.blows)):
                        await self._room.acquire()
                        dealing.create_task(self._deal(fault := next(faults)))
                        await asyncio.sleep(fault.pause_s)
            watching.cancel()

    async def _watch(self) -> None:
        while True:
            due = time.monotonic() + _TICK_S
            await asyncio.sleep(_TICK_S)
            for blow in self._under_way:
                blow.lag_ms = max(blow.lag_ms, round((time.monotonic() - due) * 1000))
            for label, child in self._rig.children.items():
                if not child.is_alive and not self._turns[label].locked():
                    self._evidence.mishaps.append(f"{label} died by itself: {child.last_log_line()}")
                    child.start()

    async def _deal(self, fault: Fault) -> None:
        blow = Blow(fault.kind, fault.target)
        async with self._turns[f"{fault.target}'s events" if fault.kind == "discard" else fault.target]:
            self._under_way.append(blow)
            usual_way = self._break_link if fault.target in self._rig.links else self._break_process
            way = {"fill": self._fill_disk, "discard": self._discard}.get(fault.kind, usual_way)
            has_struck = await way(fault, blow)
            blow.recovered_ms = now_ms()
            self._under_way.remove(blow)
        self._room.release()
        if has_struck:
            self._evidence.blows.append(blow)
            self._on_blow(blow)

    async def _break_process(self, fault: Fault, blow: Blow) -> bool:
        rig, label, has_struck = self._rig, fault.target, True
        if fault.kind == "freeze":
            with rig.frozen(label):
                await self._hold(fault, blow)
        else:
            if fault.kind == "stop":
                rig.signal(label, signal.SIGTERM)
            else:
                rig.kill(label)
            await self._hold(fault, blow)
            await rig.await_exit(label)
            if fault.kind == "wipe":
                rig.wipe_jetstream()
            elif fault.kind == "truncate":
                has_struck = rig.truncate_jetstream(1 + round(fault.severity * _MOST_TRUNCATED_BYTES))
        await rig.revive(label)
        return has_struck

    async def _break_link(self, fault: Fault, blow: Blow) -> bool:
        link = self._rig.links[fault.target]
        if fault.kind == "drop":
            with link.dropping_a_reply(of_an_append=self._match_replica(fault) is not None) as dropped:
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(dropped.wait(), fault.seconds)
                blow.began_ms = blow.ended_ms = now_ms()
                return dropped.is_set()
        ways = {
            "cut": link.cut(),
            "silence": link.silenced(),
            "delay": link.delayed(fault.severity * _LONGEST_DELAY_S),
        }
        with ways[fault.kind]:
            await self._hold(fault, blow)
        return True

    async def _fill_disk(self, fault: Fault, blow: Blow) -> bool:
        """PostgreSQL may die of it, and NATS may hang. Both are then started again, as `quizkeep up` would."""
        rig, disk = self._rig, self._disk
        assert disk
        async with self._turns["postgres"], self._turns["nats"]:
            disk.fill()
            blow.began_ms = now_ms()
            await _keep_full(disk, fault.seconds * fault.severity)
            await use_up_wal(rig.database())
            await _keep_full(disk, fault.seconds * (1 - fault.severity))
            blow.ended_ms = now_ms()
            disk.make_room()
            await rig.revive("postgres")
            if await has_lost_jetstream(rig.folder.nats_url(rig.children["nats"].port)):
                rig.kill("nats")
                await rig.await_exit("nats")
            await rig.revive("nats")
        return True

    async def _discard(self, fault: Fault, blow: Blow) -> bool:
        blow.discarded = await self._discards.discard_one(fault.target) or ""
        blow.began_ms = blow.ended_ms = now_ms()
        return bool(blow.discarded)

    async def _hold(self, fault: Fault, blow: Blow) -> None:
        """Ownership is read after the blow, when the target can no longer gain a match."""
        blow.began_ms = now_ms()
        if label := self._match_replica(fault):
            with contextlib.suppress(*CANNOT_CONNECT):
                blow.match_ids = await asyncio.wait_for(self._rig.matches_of(label), 2)
        await asyncio.sleep(fault.seconds - (now_ms() - blow.began_ms) / 1000)
        blow.ended_ms = now_ms()

    def _match_replica(self, fault: Fault) -> str | None:
        """The one that is struck, or parted from its database."""
        label = fault.target.removesuffix(">postgres")
        return label if label in self._rig.replicas("match") else None


async def _keep_full(disk: SmallDisk, seconds: float) -> None:
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        await asyncio.sleep(_TICK_S)
        disk.fill()
