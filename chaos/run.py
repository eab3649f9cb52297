"""One run: a rig, a crowd and a storm; and, once the dust has settled, the checker."""

import asyncio
import contextlib
import shutil
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from pathlib import Path

import nats
import nats.errors

from chaos import checker
from chaos.checker import Books, Breach
from chaos.faults.discarded_events import Discards
from chaos.faults.injector import Storm
from chaos.faults.schedule import KINDS, REPLICAS, schedule
from chaos.observations import Blow, Diary, Evidence
from chaos.players import Crowd
from chaos.stack.breakable_stack import Rig, rigged
from chaos.stack.small_disk import NoSmallDisk, SmallDisk, small_disk
from quizkeep.proto_registry import SERVICE_NAMES
from quizkeep.runtime.bus import nats_session

_SETTINGS = {
    "QUIZKEEP_RULES_FILE": str(Path(__file__).with_name("rules.toml")),
    "QUIZKEEP_BOT_FILL_S": "2",
    "QUIZKEEP_DATABASE_CONNECTIONS": "4",
}
_DISK_MB = 512
"""And one more for each fault, as the data grows with the run."""
_PATIENCE_S = 120
_QUIET_S = 15
"""Longer than a service takes to notice a dead connection to NATS, and publish again."""


@dataclass(frozen=True)
class Order:
    seed: int
    faults: int
    tables: int = 12
    kinds: Collection[str] = KINDS
    injection: str = ""
    calm_until_an_ending: bool = False
    """Otherwise the faults begin with the first move."""


@dataclass(frozen=True)
class Outcome:
    evidence: Evidence
    books: Books
    breaches: list[Breach]
    why_no_full_disk: str = ""
    """Set if that fault had to be left out."""


async def run(path: Path, order: Order, on_blow: Callable[[Blow], None] = lambda _blow: None) -> Outcome:
    """The stack's logs and data are in `path` afterwards."""
    if "fill" not in order.kinds:
        return await _run(path, None, order, on_blow)
    with contextlib.ExitStack() as exits:
        try:
            disk = exits.enter_context(small_disk(_DISK_MB + order.faults))
        except NoSmallDisk as error:
            without = replace(order, kinds=set(order.kinds) - {"fill"})
            return replace(await _run(path, None, without, on_blow), why_no_full_disk=str(error))
        (stack := disk.path / "stack").mkdir(mode=0o700)
        exits.callback(shutil.copytree, stack, path, dirs_exist_ok=True)
        return await _run(stack, disk, order, on_blow)


async def _run(path: Path, disk: SmallDisk | None, order: Order, on_blow: Callable[[Blow], None]) -> Outcome:
    evidence, replicas = Evidence(), dict.fromkeys(SERVICE_NAMES, REPLICAS)
    async with rigged(path, replicas, _SETTINGS, injection=order.injection, disk=disk) as rig:
        crowd = Crowd(rig.url, order.seed, evidence)
        await (discards := Discards(rig, crowd)).prepare()
        storm = Storm(rig, disk, discards, evidence, on_blow)
        async with asyncio.TaskGroup() as group:
            tables = [group.create_task(crowd.keep_table_busy(number)) for number in range(order.tables)]
            await _await_play(evidence, order.calm_until_an_ending)
            await storm.rage(schedule(order.seed, order.kinds), order.faults)
            crowd.go_home()
            _, stuck = await asyncio.wait([*tables, *crowd.pairs], timeout=_PATIENCE_S)
            for party in stuck:
                evidence.mishaps.append(f"a party was still waiting {_PATIENCE_S} s after the last fault")
                party.cancel()
        with contextlib.suppress(TimeoutError):  # The checker names those who did not get a seat.
            await asyncio.wait_for(crowd.come_back(), _PATIENCE_S + len(evidence.player_ids))
        return await _judge(rig, evidence)


async def _await_play(evidence: Evidence, to_an_ending: bool) -> None:
    def has_got_there(diary: Diary) -> bool:
        has_ended = any(
            event.HasField("finished") for update in diary.updates[-1:] for event in update.events
        )
        return has_ended or (bool(diary.receipts) and not to_an_ending)

    for _ in range(_PATIENCE_S * 10):
        if any(map(has_got_there, evidence.diaries)):
            return
        await asyncio.sleep(0.1)
    evidence.mishaps.append(f"play did not get going in {_PATIENCE_S} s, before any fault")


async def _judge(rig: Rig, evidence: Evidence) -> Outcome:
    """Events take time to settle, so a breach stands only when nothing has been on its way for a while."""
    began = busy_at = time.monotonic()
    while True:
        is_quiet = await _is_quiet(rig)
        if not is_quiet:
            busy_at = time.monotonic()
        is_final = time.monotonic() > min(busy_at + _QUIET_S, began + _PATIENCE_S)
        if is_quiet or is_final:
            async with rig.database() as db:
                books = await checker.read_books(db)
            breaches = checker.check(evidence, books)
            if is_final or not breaches:
                return Outcome(evidence, books, breaches)
        await asyncio.sleep(3 if is_quiet else 0.3)


async def _is_quiet(rig: Rig) -> bool:
    waiting = [
        "SELECT FROM match.matches WHERE ended_at IS NULL",
        "SELECT FROM matchmaker.tables WHERE ended_at_ms IS NULL",
        *(f"SELECT FROM {name}.outbox WHERE published_at IS NULL" for name in SERVICE_NAMES),
        *(f"SELECT FROM {name}.parked WHERE retry_at IS NOT NULL" for name in SERVICE_NAMES),
    ]
    async with rig.database() as db:
        if await db.fetchval(f"SELECT EXISTS ({' UNION ALL '.join(waiting)})"):
            return False
    client = await nats.connect(rig.folder.nats_url(rig.children["nats"].port))
    try:
        consumers = [
            await client.jetstream().consumer_info(nats_session.STREAM, name) for name in SERVICE_NAMES
        ]
    except nats.errors.Error:
        return False
    finally:
        await client.close()
    return not any(consumer.num_pending or consumer.num_ack_pending for consumer in consumers)
