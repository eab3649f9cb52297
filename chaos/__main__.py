"""`make chaos`. Exits with 1 if a promise was broken, and then keeps the stack's folder for a look."""

import asyncio
import enum
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Awaitable
from pathlib import Path
from typing import Annotated

import typer

from chaos import checker
from chaos.faults import schedule
from chaos.observations import Blow
from chaos.run import Order, Outcome, run
from quizkeep.ops.stack.folder import StackError

_BREACHES_SHOWN = 3


class Sabotage(enum.StrEnum):
    NO_FENCING = "no-fencing"
    EARLY_ACKNOWLEDGEMENT = "early-acknowledgement"
    NO_DEDUPLICATION = "no-deduplication"


_EXPOSED_BY = {
    Sabotage.NO_FENCING: ["freeze"],
    Sabotage.EARLY_ACKNOWLEDGEMENT: ["cut", "silence"],
    Sabotage.NO_DEDUPLICATION: ["wipe", "truncate"],
}


def main(
    seed: Annotated[int, typer.Option(help="Gives the faults, their order and their lengths.")] = 1,
    count: Annotated[int, typer.Option("--faults", min=1, max=5000, help="How many faults to deal.")] = 58,
    tables: Annotated[int, typer.Option(min=1, max=200, help="How many matches are played at once.")] = 12,
    sabotage: Annotated[
        Sabotage | None,
        typer.Option(help="Take out a safeguard, and deal the faults that it guards against."),
    ] = None,
) -> None:
    """Play matches on a stack of its own, on loopback, while breaking it; then check every promise."""
    order = Order(seed, count, tables)
    if sabotage:
        injection = f"chaos.sabotage:{sabotage.name.lower()}"
        needs_a_payout = sabotage is Sabotage.NO_DEDUPLICATION
        order = Order(seed, count, tables, _EXPOSED_BY[sabotage], injection, needs_a_payout)
    folder, began = Path(tempfile.mkdtemp(prefix="quizkeep-chaos-")), time.monotonic()

    def tell(blow: Blow) -> None:
        length = (
            f" for {(blow.ended_ms - blow.began_ms) / 1000:.1f} s" if blow.ended_ms > blow.began_ms else ""
        )
        print(
            f"{time.monotonic() - began:5.0f} s  {blow.kind} {blow.target}{length} {blow.discarded}".rstrip(),
            file=sys.stderr,
        )

    try:
        outcome = asyncio.run(_until_a_signal(run(folder, order, tell)))
    except asyncio.CancelledError:
        shutil.rmtree(folder)
        sys.exit("The run was stopped, and nothing was checked.")
    except StackError as error:
        sys.exit(str(error))
    print(f"\nSeed {seed}, {time.monotonic() - began:.0f} s.")
    _report(outcome)
    if outcome.breaches:
        sys.exit(f"\nA promise was broken. The logs and the data are in {folder}.")
    shutil.rmtree(folder)


async def _until_a_signal(work: Awaitable[Outcome]) -> Outcome:
    """A frozen process would outlive a run that was not left to clean up."""
    task = asyncio.ensure_future(work)
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, task.cancel)
    return await task


def _report(outcome: Outcome) -> None:
    kinds = Counter(blow.kind for blow in outcome.evidence.blows)
    print(
        f"{kinds.total():>9,} faults: {', '.join(f'{kinds[kind]} {kind}' for kind in schedule.KINDS if kinds[kind])}"
    )
    if outcome.why_no_full_disk:
        print(
            f"          The disk was never filled, as no small one could be mounted: {outcome.why_no_full_disk}"
        )
    for what, count in checker.tally(outcome.evidence, outcome.books).items():
        print(f"{count:>9,} {what}")
    print()
    for promise in checker.PROMISES:
        breaches = [breach.what for breach in outcome.breaches if breach.promise == promise]
        print(f"BROKEN  {promise} ({len(breaches)} breaches)" if breaches else f"kept    {promise}")
        for breach in breaches[:_BREACHES_SHOWN]:
            print(f"          {breach}")


if __name__ == "__main__":
    typer.run(main)
