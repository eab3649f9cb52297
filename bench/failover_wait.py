"""Measures how long players wait when their match's owner is killed, told to stop, or frozen.

Two replicas of the match service run behind the gateway. The time is from the signal until the last seat of the
owner's matches has been sent the takeover by the other replica. The owner stays away until then.
"""

import argparse
import asyncio
import contextlib
import signal
import statistics
import tempfile
import time
from pathlib import Path

from chaos.stack.breakable_stack import BreakableStack, breakable_stack
from quizkeep.api.game.v1.event_pb2 import OUTAGE_CAUSE_TAKEOVER
from quizkeep.api.game.v1.setup_pb2 import MODE_SHORT
from quizkeep.api.game.v1.view_pb2 import Update
from quizkeep.client import Player

SIGNALS = {"killed": signal.SIGKILL, "told to stop": signal.SIGTERM, "frozen": signal.SIGSTOP}


class Seat:
    def __init__(self) -> None:
        self.match_id = ""
        self.taken_over = asyncio.Event()

    def on_update(self, update: Update) -> None:
        if any(event.clock_stopped.cause == OUTAGE_CAUSE_TAKEOVER for event in update.events):
            self.taken_over.set()


async def take_seat(url: str, exits: contextlib.AsyncExitStack) -> Seat:
    seat, player = Seat(), await exits.enter_async_context(Player.guest(url))
    seat.match_id = await player.queue(MODE_SHORT, decline_bots=True)
    await exits.enter_async_context(player.play(seat.match_id, on_update=seat.on_update))
    return seat


async def signal_owner(stack: BreakableStack, seats: list[Seat], number: signal.Signals) -> tuple[int, float]:
    """Signal the busier replica. Return how many matches it owned, and the seconds until all their seats were back."""
    owned = {label: await stack.matches_of(label) for label in stack.replicas("match")}
    owner = max(owned, key=lambda label: len(owned[label]))
    waiting = [seat.taken_over for seat in seats if seat.match_id in owned[owner]]
    for event in waiting:
        event.clear()
    began = time.monotonic()
    stack.signal(owner, number)
    async with asyncio.timeout(60):
        await asyncio.gather(*(event.wait() for event in waiting))
    seconds = time.monotonic() - began
    stack.kill(owner)
    await stack.await_exit(owner)
    await stack.ensure_running(owner)
    await asyncio.sleep(2)  # Until the gateway routes to it again.
    return len(owned[owner]), seconds


async def main(matches: int, rounds: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with (
            breakable_stack(Path(folder), {"match": 2}, {"QUIZKEEP_PACE": "100"}, links=False) as stack,
            contextlib.AsyncExitStack() as exits,
        ):
            seats = await asyncio.gather(*(take_seat(stack.url, exits) for _ in range(3 * matches)))
            for what, number in SIGNALS.items():
                counts, times = zip(
                    *[await signal_owner(stack, seats, number) for _ in range(rounds)], strict=True
                )
                print(
                    f"{what:>12}: median {statistics.median(times):.2f} s, worst {max(times):.2f} s"
                    f" ({rounds} rounds, up to {max(counts)} matches)"
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=50)
    parser.add_argument("--rounds", type=int, default=5)
    asyncio.run(main(**vars(parser.parse_args())))
