"""Measures what it costs to seat and pay a match, and how many matches a second the stack can seat and pay.

Players arrive at a steady rate, join the queue, connect to their match, and wait for their payout. Two players of each
table resign at the first prompt, so a match has only two moves, and pays its winner for a walkover. A third of the
arrivals have played before. To see an overload, give a `--rate` that is twice what the stack can take.
"""

import argparse
import asyncio
import math
import time
import uuid
from collections import Counter
from dataclasses import dataclass, field

import uvloop
from google.protobuf.message import Message

from bench.load import closed_loop, servers, statements
from bench.load.match_streams import WAYS
from bench.load.players import SEATS, Guest, PlayerGroup, Seat
from quizkeep.api.game.v1.prompt_pb2 import Move
from quizkeep.api.game.v1.setup_pb2 import MODE_SHORT
from quizkeep.api.match.v1 import match_pb2 as pb
from quizkeep.api.matchmaker.v1.lobby_pb2 import WatchPlaceRequest, WatchPlaceResponse
from quizkeep.api.matchmaker.v1.queue_pb2 import JoinQueueRequest
from quizkeep.api.progression.v1.history_pb2 import WatchEarningsRequest, WatchEarningsResponse
from tests.support.stack import Stack

_WARM_UP_MATCHES = 60
_TIMEOUT_S = 300
_SETTINGS = {
    "QUIZKEEP_CALLS_PER_ADDRESS_PER_S": "1000000",  # All players share one address.
    "QUIZKEEP_CALLS_PER_PLAYER_PER_S": "1000",
    "QUIZKEEP_COOL_DOWNS_S": "[0]",
}


@dataclass
class Load:
    """Sends idle players to the queue, and records what happens to them."""

    idle: asyncio.Queue[Guest]
    whole_matches: bool
    waits_s: list[float] = field(default_factory=list)
    """From each player's first call until they know their match."""
    paid_at: dict[str, float] = field(default_factory=dict)
    """By match: when a player saw that it had paid them."""
    failures: Counter[str] = field(default_factory=Counter)

    async def offer(self, matches: int, rate: float) -> float:
        """Send the players of this many matches at this rate, and wait for all. Return when the last one arrived."""
        began = time.perf_counter()
        async with asyncio.timeout(_TIMEOUT_S), asyncio.TaskGroup() as players:
            for number in range(matches * SEATS):
                await asyncio.sleep(began + number / SEATS / rate - time.perf_counter())
                players.create_task(self._play_a_match(await self.idle.get()))
            return time.perf_counter()

    async def _play_a_match(self, guest: Guest) -> None:
        began = time.perf_counter()
        join = JoinQueueRequest(
            request_id=str(uuid.uuid4()), mode=MODE_SHORT, language="en", decline_bots=True
        )
        await self._call(guest, "matchmaker.v1.QueueService/JoinQueue", join)
        raw = await self._call(
            guest, "matchmaker.v1.LobbyService/WatchPlace", WatchPlaceRequest(until_match=True)
        )
        match_id = WatchPlaceResponse.FromString(raw).place.match.match_id
        self.waits_s.append(time.perf_counter() - began)
        if self.whole_matches:
            await Seat(guest.group, guest.connection, match_id).play()
        else:
            while not await _resign_or_win(guest, match_id):
                self.failures["Play"] += 1
        raw = await self._call(
            guest, "progression.v1.HistoryService/WatchEarnings", WatchEarningsRequest(match_id=match_id)
        )
        if WatchEarningsResponse.FromString(raw).match.coins:
            self.paid_at[match_id] = time.perf_counter()
        self.idle.put_nowait(guest)

    async def _call(self, guest: Guest, method: str, request: Message) -> bytes:
        while (raw := await guest.connection.last_response(method, request)) is None:
            self.failures[method.partition("/")[2]] += 1
            await asyncio.sleep(1)
        return raw


async def _resign_or_win(guest: Guest, match_id: str) -> bool:
    """Connect, and resign at the first prompt unless this is the first seat. Return whether the match is over."""
    seat, is_over, ended = 0, False, asyncio.Event()

    def read(raw: bytes | None) -> None:
        nonlocal seat, is_over
        if raw is None:
            return ended.set()
        response = pb.PlayResponse.FromString(raw)
        seat, is_over = seat or response.heartbeat.seat, response.end == pb.END_MATCH_OVER
        if seat and any(event.HasField("started") for update in response.updates for event in update.events):
            stream.send(pb.PlayRequest(move=Move(resign=Move.Resign())))
        if is_over:
            ended.set()
        return None

    stream = WAYS[guest.group.way](guest.connection, pb.WatchRequest(match_id=match_id), read)
    await ended.wait()
    stream.close()
    return is_over


async def measure_each_rate(stack: Stack, options: argparse.Namespace) -> None:
    await statements.start_counting(stack)
    group = PlayerGroup(stack.process("gateway").port, way=options.way)
    group.allow()
    warm_up = Load(await _idle_players(group, _WARM_UP_MATCHES), options.whole_matches)
    await warm_up.offer(_WARM_UP_MATCHES, max(options.rate))
    for rate in options.rate:
        await _measure(stack, group, rate, options)


async def _idle_players(group: PlayerGroup, matches: int) -> asyncio.Queue[Guest]:
    """Sign in players for two thirds of the matches. The first ones then play the last third too."""
    idle = asyncio.Queue[Guest]()
    for guest in await closed_loop.sign_in_guests(group, math.ceil(matches * 2 / 3)):
        idle.put_nowait(guest)
    return idle


async def _measure(stack: Stack, group: PlayerGroup, rate: float, options: argparse.Namespace) -> None:
    matches = round(rate * options.seconds)
    load, processes = Load(await _idle_players(group, matches), options.whole_matches), servers.pids(stack)
    sql, cpu_s, own_cpu_s = await statements.so_far(stack), servers.cpu_s(processes), time.process_time()
    began = time.perf_counter()
    arrivals_s = await load.offer(matches, rate) - began
    await closed_loop.await_consumers(stack)
    cpu_s = servers.cpu_s(processes) - cpu_s + Counter({"load generator": time.process_time() - own_cpu_s})
    sql = await statements.so_far(stack) - sql

    print(f"\nOffered {matches} matches in {arrivals_s:.1f} s: {matches / arrivals_s:.1f} a second.")
    _print_throughput(load, began)
    _print_costs(matches, cpu_s, sql)
    for (service, query), calls in sorted(sql.items()) if options.statements else ():
        print(f"{calls / matches:6.2f}  {service:12} {' '.join(query.split())[:120]}")


def _print_throughput(load: Load, began: float) -> None:
    paid_s = [at - began for at in load.paid_at.values()]
    periods = Counter(int(each // 5) for each in paid_s)
    print(f"Paid {len(paid_s)} matches in {max(paid_s):.1f} s: {len(paid_s) / max(paid_s):.1f} a second.")
    print("Paid a second, in each 5 s:", *(periods[each] / 5 for each in range(max(periods) + 1)))
    print("Wait for a match:", servers.summary([each * 1000 for each in load.waits_s]))
    print("Failed calls:", dict(load.failures) or "none")


def _print_costs(matches: int, cpu_s: Counter[str], sql: Counter[tuple[str, str]]) -> None:
    by_service = Counter[str]()
    for (service, _), calls in sql.items():
        by_service[service] += calls
    print("\n| For one match | CPU, ms | SQL statements |\n|---|---|---|")
    for name, seconds in cpu_s.most_common():
        print(f"| {name} | {seconds / matches * 1000:.1f} | {by_service[name] / matches:.1f} |")
    print(f"| All | {cpu_s.total() / matches * 1000:.1f} | {sql.total() / matches:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rate", type=float, nargs="+", default=[30], help="matches a second, for each run")
    parser.add_argument("--seconds", type=float, default=20, help="for how long players arrive")
    parser.add_argument("--way", choices=WAYS, default="socket", help="how players connect to their match")
    parser.add_argument("--whole-matches", action="store_true", help="play to the end, and pay all three")
    parser.add_argument("--statements", action="store_true", help="list each SQL statement with its count")
    options = parser.parse_args()
    with servers.running(timers=closed_loop.TIMERS, settings=_SETTINGS) as stack:
        uvloop.run(measure_each_rate(stack, options))


if __name__ == "__main__":
    main()
