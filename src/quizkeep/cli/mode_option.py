"""The `--mode` option."""

from typing import Annotated

import typer

from quizkeep.game.rules import MODES


def _check(name: str) -> str:
    if name not in MODES:
        raise typer.BadParameter(f"it must be one of {', '.join(MODES)}")
    return name


ModeName = Annotated[str, typer.Option(metavar="|".join(MODES), callback=_check, help="The mode to play.")]
