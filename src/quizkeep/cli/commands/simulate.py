"""`quizkeep simulate`: plays the rules from a seed, without a server."""

import shlex
import traceback
from pathlib import Path
from typing import Annotated

import typer

from quizkeep.cli.mode_option import ModeName


def simulate(
    mode: ModeName = "short",
    matches: Annotated[int, typer.Option(min=1, help="How many matches to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed plays the same matches.")] = 1,
    first: Annotated[int, typer.Option(min=1, help="The number of the first match to play.")] = 1,
    lands: Annotated[
        int | None, typer.Option(min=12, max=24, help="Play on made-up maps with this many lands.")
    ] = None,
    map_file: Annotated[
        Path | None, typer.Option("--map", help="Play on the map in this file, not on the built-in maps.")
    ] = None,
) -> None:
    """Play the rules alone, with blunders and outages mixed in, and check every step. Needs no server."""
    from rich.console import Console
    from rich.progress import track

    from quizkeep.game import rulebook, simulator

    if lands and map_file:
        raise typer.BadParameter("Give --lands or --map, not both.")
    maps, on_maps = [], ""
    if lands:
        maps, on_maps = simulator.made_up_maps(lands, seed), f" --lands {lands}"
    elif map_file:
        try:
            maps, on_maps = [rulebook.load_map(map_file)], f" --map {shlex.quote(str(map_file))}"
        except rulebook.RulebookError as error:
            raise typer.BadParameter(str(error), param_hint="--map") from None
    console = Console(stderr=True)
    numbers = range(first, first + matches)
    progress = track(numbers, "Playing", console=console, transient=True) if console.is_terminal else numbers
    try:
        tally = simulator.run(mode, seed, progress, maps)
    except simulator.Failure as failure:
        print(*simulator.match_lines(failure.match), sep="\n", flush=True)
        if not isinstance(failure.__cause__, simulator.RuleViolation):
            traceback.print_exception(failure.__cause__)
        again = f"quizkeep simulate --mode {mode}{on_maps} --seed {seed} --first {failure.number} --matches 1"
        typer.echo(f"{failure} Play it again with: {again}", err=True)
        raise typer.Exit(1) from failure
    print(*simulator.coverage_lines(tally, mode, seed), sep="\n")
