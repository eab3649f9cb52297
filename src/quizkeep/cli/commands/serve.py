"""`quizkeep serve`: runs one service or the gateway."""

from typing import Annotated

import typer

from quizkeep.failure import Failure
from quizkeep.proto_registry import SERVICE_NAMES
from quizkeep.runtime import gc_tuning

_NAMES = ", ".join([*SERVICE_NAMES, "gateway"])


def serve(
    name: Annotated[str, typer.Argument(help=f"One of {_NAMES}.")],
    check: Annotated[
        bool, typer.Option("--check", help="For the gateway: have Envoy validate its configuration, and end.")
    ] = False,
) -> None:
    """Run one service, or the gateway, configured by QUIZKEEP_* variables."""
    if name == "gateway":
        from quizkeep.gateway import serve as gateway

        gateway.serve(*(["--mode", "validate"] if check else []))
    if name not in SERVICE_NAMES:
        raise Failure(f"There is no service named {name!r}: choose one of {_NAMES}.")
    if check:
        raise Failure("--check is for the gateway only.")
    with gc_tuning.loading():
        from quizkeep.runtime import service

    service.serve(name)
