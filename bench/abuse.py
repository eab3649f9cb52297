"""How long other players' moves take while ten guests do the worst that the default limits allow."""

import argparse
import asyncio
import contextlib
import ipaddress
import itertools
import json
from collections.abc import AsyncIterator, Sequence
from functools import partial

from bench.load import attacks, human_pace, servers
from bench.load.attacks import Attack, Attacker
from bench.load.closed_loop import TIMERS, play_to_the_last_round
from bench.load.players import SEATS, Crowd, Guest, Seat
from tests.support.stack import Stack, eventually

TARGET_MS = 100
_GUESTS = 10
_TABLES_OF_GUESTS = 4
_TABLES_OF_BYSTANDERS = 8
_THINKING_S = (0.1, 0.6)

_SINGLE: dict[str, Attack] = {
    "view_live": Attacker.view_live,
    "view_ended": Attacker.view_ended,
    "replay": Attacker.replay,
    "watch": Attacker.watch,
    "act": Attacker.act,
    "play": Attacker.play,
    "saved_up": Attacker.saved_up,
    "other_services": Attacker.other_services,
    "forged": Attacker.forged,
}
ATTACKS = {"none": [], **{name: [each] for name, each in _SINGLE.items()}, "mix": list(_SINGLE.values())}

_addresses = map(str, ipaddress.ip_network("127.1.0.0/16").hosts())


async def _arrivals(crowd: Crowd, tables: int) -> list[Guest]:
    return await asyncio.gather(*(Guest.arrive(crowd, next(_addresses)) for _ in range(tables * SEATS)))


@contextlib.asynccontextmanager
async def _seated(crowd: Crowd, guests: Sequence[Guest]) -> AsyncIterator[list[str]]:
    """Gives each guest's match once all wait for their first move. The matches are then left unfinished."""
    crowd.hold()
    matches = await asyncio.gather(*(guest.queue() for guest in guests))
    async with asyncio.TaskGroup() as group:
        seats = [Seat(crowd, guest.wire, match) for guest, match in zip(guests, matches, strict=True)]
        playing = [group.create_task(seat.play()) for seat in seats]
        await eventually(lambda: len(crowd.held) * SEATS == len(guests))
        yield matches
        crowd.hold()
        for guest, task in zip(guests, playing, strict=True):
            task.cancel()
            guest.wire.close()


@contextlib.asynccontextmanager
async def _attackers(port: int) -> AsyncIterator[tuple[Crowd, list[Attacker]]]:
    """New guests, each with a whole match behind them, and with another that waits for its first move."""
    crowd = Crowd(port)
    guests = await _arrivals(crowd, _TABLES_OF_GUESTS)
    crowd.allow()
    ended = await asyncio.gather(*(guest.queue() for guest in guests))
    await asyncio.gather(*map(Guest.play, guests, ended))
    async with _seated(crowd, guests) as live:
        yield crowd, list(map(Attacker, (guest.wire for guest in guests), ended, live))[:_GUESTS]


async def under_attack(stack: Stack, kinds: Sequence[Attack], seconds: float) -> dict[str, float]:
    port = stack.process("gateway").port
    ways = {way: Crowd(port, two_way=way == "play", thinking_s=_THINKING_S) for way in ("act", "play")}
    async with contextlib.AsyncExitStack() as exits:
        theirs, attackers = await exits.enter_async_context(_attackers(port))
        await play_to_the_last_round(theirs)
        for crowd in ways.values():
            await exits.enter_async_context(_seated(crowd, await _arrivals(crowd, _TABLES_OF_BYSTANDERS)))
        for crowd in ways.values():
            crowd.allow()
        before_s = servers.cpu_s(servers.pids(stack))
        await attacks.keep_up(list(zip(attackers, itertools.cycle(kinds))), seconds)
        used_s = servers.cpu_s(servers.pids(stack)) - before_s
        for crowd in ways.values():
            crowd.hold()
        await asyncio.sleep(1)  # For the moves that are still on their way.
    figures: dict[str, float] = {
        "sent_per_s": round(sum(each.sent for each in attackers) / seconds),
        "answered_per_s": round(sum(each.answered for each in attackers) / seconds),
        "match_cores": round(used_s["match"] / seconds, 2),
        "all_cores": round(used_s.total() / seconds, 2),
        "moves_refused": sum(crowd.tally.refused for crowd in ways.values()),
    }
    for way, crowd in ways.items():
        latencies_ms = crowd.tally.latencies_ms
        figures[f"{way}_moves"] = len(latencies_ms)
        figures |= {f"{way}_p{p}_ms": round(servers.percentile(latencies_ms, p)) for p in (50, 99)}
    return figures


async def view_costs_us(stack: Stack) -> dict[str, int]:
    """The match service's CPU for one view, at the start of a match, in its last round, and after its end."""
    service = [("match", stack.process("match").pid)]

    async def cost_us(view: Attack) -> int:
        answered, used_s = sum(each.answered for each in viewers), servers.cpu_s(service).total()
        await attacks.keep_up([(each, view) for each in viewers], 2)
        used_s = servers.cpu_s(service).total() - used_s
        return round(used_s / (sum(each.answered for each in viewers) - answered) * 1e6)

    calls = attacks.PEAK.at_once // 2  # Within the steady rate, so that none is refused.
    async with _attackers(stack.process("gateway").port) as (crowd, viewers):
        costs = {"first_prompt": await cost_us(partial(Attacker.view_live, calls=calls))}
        await play_to_the_last_round(crowd)
        costs["last_round"] = await cost_us(partial(Attacker.view_live, calls=calls))
        costs["ended"] = await cost_us(partial(Attacker.view_ended, calls=calls))
    return costs


async def measure(stack: Stack, names: Sequence[str], seconds: float) -> None:
    views_us, results = await view_costs_us(stack), {}
    for name in names:
        results[name] = await under_attack(stack, ATTACKS[name], seconds)
        print(name, *(f"{key}={value}" for key, value in results[name].items()), flush=True)
    worst_ms = max(each[f"{way}_p99_ms"] for each in results.values() for way in ("act", "play"))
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
