"""`quizkeep up`: runs the local stack."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from quizkeep.cli.startup_message import print_startup_message
from quizkeep.cli.target import DEFAULT_DIR, Dir
from quizkeep.failure import Failure
from quizkeep.ops import packs
from quizkeep.ops.stack import supervisor
from quizkeep.ops.stack.folder import Folder
from quizkeep.ops.stack.launch_plan import LaunchPlan, Options
from quizkeep.proto_registry import SERVICE_NAMES

_MAX_REPLICAS = 8


def up(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The gateway's port; 0 takes a free one.")
    ] = 8080,
    host: Annotated[
        str, typer.Option(help="The gateway's address; 0.0.0.0 lets phones join. All else stays on loopback.")
    ] = "127.0.0.1",
    pace: Annotated[
        float, typer.Option(min=0.001, max=100, help="Scales prompts, result pauses and bots' thinking.")
    ] = 1,
    replicas: Annotated[
        list[str] | None, typer.Option(metavar="SERVICE=N", help="Run several of a service. May be repeated.")
    ] = None,
    pack: Annotated[
        Path | None,
        typer.Option(
            envvar="QUIZKEEP_PACK_DIR", metavar="DIR", help="A pack: the game's name, languages and maps."
        ),
    ] = None,
    folder: Dir = DEFAULT_DIR,
) -> None:
    """Run the whole game on this machine, until Ctrl-C."""

    def announce(plan: LaunchPlan) -> None:
        print_startup_message(sys.stderr, host, plan.public_url, folder)
        print(f"ready: {plan.url}", flush=True)

    if pack and (warnings := packs.check(pack)):
        print(f"The pack has warnings ({len(warnings)}). `quizkeep pack check` names them.", file=sys.stderr)
    options = Options(host, port, pace, _replica_counts(replicas or []), pack)
    supervisor.run(Folder(folder), options, on_ready=announce)


def _replica_counts(arguments: list[str]) -> dict[str, int]:
    counts = {}
    for pair in ",".join(arguments).split(",") if arguments else ():
        name, _, count = pair.partition("=")
        if name not in SERVICE_NAMES or not count.isdecimal() or not 1 <= int(count) <= _MAX_REPLICAS:
            raise Failure(
                f"--replicas takes SERVICE=N, with N from 1 to {_MAX_REPLICAS} and one of {', '.join(SERVICE_NAMES)}."
            )
        counts[name] = int(count)
    return counts
