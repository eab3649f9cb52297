"""Measures how long other players' moves take while ten guests send the most that the default limits allow."""

import argparse
import asyncio
import contextlib
import itertools
import json
import multiprocessing
from collections.abc import AsyncIterator, Sequence
from functools import partial
from ipaddress import IPv4Network
from multiprocessing.connection import Connection

from bench.load import attacks, human_pace, servers
from bench.load.attacks import Attack, Attacker
from bench.load.closed_loop import TIMERS, play_to_the_last_round
from bench.load.match_streams import WAYS
from bench.load.players import SEATS, Guest, PlayerGroup, Seat
from tests.support.stack import Stack, eventually

TARGET_MS = 100
_GUESTS = 10
_TABLES_OF_GUESTS = 4
_TABLES_OF_BYSTANDERS = 6
_THINKING_S = (0.1, 0.6)

_SINGLE: dict[str, Attack] = {
    "view_live": Attacker.view_live,
    "view_ended": Attacker.view_ended,
    "replay": Attacker.replay,
    "watch": Attacker.watch,
    "act": Attacker.act,
    "play": Attacker.play,
    "socket_moves": Attacker.socket_moves,
    "socket_joins": Attacker.socket_joins,
    "saved_up": Attacker.saved_up,
    "other_services": Attacker.other_services,
    "forged": Attacker.forged,
}
ATTACKS = {"none": [], **{name: [each] for name, each in _SINGLE.items()}, "mix": list(_SINGLE.values())}

_networks = IPv4Network("127.1.0.0/16").subnets(new_prefix=24)


async def _sign_in_guests(group: PlayerGroup, tables: int, network: IPv4Network) -> list[Guest]:
    addresses = itertools.islice(network.hosts(), tables * SEATS)
    return await asyncio.gather(*(Guest.sign_in(group, str(address)) for address in addresses))


@contextlib.asynccontextmanager
async def _seated(group: PlayerGroup, guests: Sequence[Guest]) -> AsyncIterator[list[str]]:
    """Yield each guest's match once all wait for their first move. The matches are left unfinished."""
    group.hold()
    matches = await asyncio.gather(*(guest.queue() for guest in guests))
    async with asyncio.TaskGroup() as tasks:
        seats = [Seat(group, guest.connection, match) for guest, match in zip(guests, matches, strict=True)]
        playing = [tasks.create_task(seat.play()) for seat in seats]
        await eventually(lambda: len(group.held) * SEATS == len(guests))
        yield matches
        group.hold()
        for guest, task in zip(guests, playing, strict=True):
            task.cancel()
            guest.connection.close()


@contextlib.asynccontextmanager
async def _attackers(port: int, network: IPv4Network) -> AsyncIterator[tuple[PlayerGroup, list[Attacker]]]:
    """Yield new guests, each with one finished match and one that waits for its first move."""
    group = PlayerGroup(port, way="play")
    guests = await _sign_in_guests(group, _TABLES_OF_GUESTS, network)
    group.allow()
    ended = await asyncio.gather(*(guest.queue() for guest in guests))
    await asyncio.gather(*map(Guest.play, guests, ended))
    async with _seated(group, guests) as live:
        yield group, list(map(Attacker, (guest.connection for guest in guests), ended, live))[:_GUESTS]


def _attack(parent: Connection, port: int, network: IPv4Network, name: str, seconds: float) -> None:
    """Run the guests in a process of their own, so that their work is not measured as the bystanders' delay."""

    async def attack() -> None:
        async with _attackers(port, network) as (group, attackers):
            await play_to_the_last_round(group)
            parent.send("ready")
            await asyncio.to_thread(parent.recv)
            await attacks.repeat(list(zip(attackers, itertools.cycle(ATTACKS[name]))), seconds)
            parent.send((sum(each.sent for each in attackers), sum(each.answered for each in attackers)))

    human_pace.run(attack())


async def under_attack(stack: Stack, name: str, seconds: float) -> dict[str, float]:
    port = stack.process("gateway").port
    ways = {way: PlayerGroup(port, way=way, thinking_s=_THINKING_S) for way in WAYS}
    guests, their_end = multiprocessing.Pipe()
    arguments = (their_end, port, next(_networks), name, seconds)
    with their_end:
        multiprocessing.get_context("spawn").Process(target=_attack, args=arguments, daemon=True).start()
    await asyncio.to_thread(guests.recv)
    async with contextlib.AsyncExitStack() as exits:
        for group in ways.values():
            bystanders = await _sign_in_guests(group, _TABLES_OF_BYSTANDERS, next(_networks))
            await exits.enter_async_context(_seated(group, bystanders))
        for group in ways.values():
            group.allow()
        before_s = servers.cpu_s(servers.pids(stack))
        guests.send("go")
        sent, answered = await asyncio.to_thread(guests.recv)
        used_s = await asyncio.to_thread(servers.cpu_s, servers.pids(stack)) - before_s
        for group in ways.values():
            group.hold()
        await asyncio.sleep(1)  # For the moves that are still on their way.
    figures: dict[str, float] = {
        "sent_per_s": round(sent / seconds),
        "answered_per_s": round(answered / seconds),
        "match_cores": round(used_s["match"] / seconds, 2),
        "all_cores": round(used_s.total() / seconds, 2),
        "moves_refused": sum(group.measurements.refused for group in ways.values()),
    }
    for way, group in ways.items():
        latencies_ms = group.measurements.latencies_ms
        figures[f"{way}_moves"] = len(latencies_ms)
        figures |= {f"{way}_p{p}_ms": round(servers.percentile(latencies_ms, p)) for p in (50, 99)}
    return figures


async def view_costs_us(stack: Stack) -> dict[str, int]:
    """Return the match service's CPU time for one view: at a match's start, in its last round, and after its end."""
    service = [("match", stack.process("match").pid)]

    async def cost_us(view: Attack) -> int:
        answered, used_s = sum(each.answered for each in viewers), servers.cpu_s(service).total()
        await attacks.repeat([(each, view) for each in viewers], 2)
        used_s = servers.cpu_s(service).total() - used_s
        return round(used_s / (sum(each.answered for each in viewers) - answered) * 1e6)

    calls = attacks.PEAK.at_once // 2  # Within the steady rate, so that none is refused.
    async with _attackers(stack.process("gateway").port, next(_networks)) as (group, viewers):
        costs = {"first_prompt": await cost_us(partial(Attacker.view_live, calls=calls))}
        await play_to_the_last_round(group)
        costs["last_round"] = await cost_us(partial(Attacker.view_live, calls=calls))
        costs["ended"] = await cost_us(partial(Attacker.view_ended, calls=calls))
    return costs


async def measure(stack: Stack, names: Sequence[str], seconds: float) -> None:
    views_us, results = await view_costs_us(stack), {}
    for name in names:
        results[name] = await under_attack(stack, name, seconds)
        print(name, *(f"{key}={value}" for key, value in results[name].items()), flush=True)
    worst_ms = max(each[f"{way}_p99_ms"] for each in results.values() for way in WAYS)
    is_met = worst_ms < TARGET_MS and not any(each["moves_refused"] for each in results.values())
    print(json.dumps({"met": is_met, "worst_p99_ms": worst_ms, "view_us": views_us, "attacks": results}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=ATTACKS, help="may be repeated")
    parser.add_argument("--seconds", type=float, default=8, help="how long each attack lasts")
    options = parser.parse_args()
    # The limits are the default ones. The wide window only seats the guests' second matches sooner.
    with servers.running(timers=TIMERS, settings={"QUIZKEEP_RATING_WINDOW": "1000"}) as stack:
        human_pace.run(measure(stack, options.only or list(ATTACKS), options.seconds))


if __name__ == "__main__":
    main()
