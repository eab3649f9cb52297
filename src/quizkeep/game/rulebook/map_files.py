"""Reads maps from JSON files, and refuses any that a match could not be played on."""

import re
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

from google.protobuf import json_format

from quizkeep.api.game.v1.setup_pb2 import GameMap, Land
from quizkeep.game.rulebook.errors import RulebookError

LANDS = 15
MOST_CASTLES = 3
# A map is frozen into every match's log and sent to every phone.
MOST_BYTES = 64 * 1024
FALLBACK_LANGUAGE = "en"

_PACKAGED = Path(__file__).with_name("maps")
_ID = re.compile(r"[a-z][a-z0-9_-]{0,39}")
_PATH_DATA = re.compile(r"[Mm][MmLlHhVvCcSsQqTtAaZzEe0-9.,+\- ]+[Zz]")


def load_maps(folder: Path | None = None) -> dict[str, GameMap]:
    """Return the packaged maps and every `*.json` in `folder`, by id. A map there replaces one with its id."""
    files = sorted(_PACKAGED.glob("*.json"))
    if folder is not None:
        if not folder.is_dir():
            raise RulebookError(f"{folder}: there is no such folder of maps")
        files += sorted(file for file in folder.glob("*.json") if not file.name.startswith("."))
    return {file.stem: _read(file) for file in files}


def _read(file: Path) -> GameMap:
    try:
        board = json_format.Parse(file.read_text(encoding="utf-8-sig"), GameMap())
    except OSError as error:
        raise RulebookError(f"{file}: cannot be read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise RulebookError(f"{file}: is not UTF-8 text") from error
    except json_format.ParseError as error:
        raise RulebookError(f"{file}: is not a map: {str(error).splitlines()[0]}") from error
    board.lands.sort(key=lambda land: land.id)
    # Each check relies on those before it, so only the first fault is looked for.
    if fault := next(_faults(board, file.stem), None):
        raise RulebookError(f"{file}: {fault}")
    return board


def _faults(board: GameMap, file_stem: str) -> Iterator[str]:
    if not _ID.fullmatch(board.id):
        yield "the id must be 1 to 40 small letters, digits, '-' or '_', starting with a letter"
    if board.id != file_stem:
        yield f"the id is {board.id!r}, so the file must be named {board.id}.json"
    if not board.names.get(FALLBACK_LANGUAGE, "").strip():
        yield f"the map has no name in {FALLBACK_LANGUAGE!r}"
    if not (0 < board.width < float("inf") and 0 < board.height < float("inf")):
        yield "the width and the height must be numbers above 0"
    if len(board.lands) != LANDS:
        yield f"a map has {LANDS} lands, and this one has {len(board.lands)}"
    if [land.id for land in board.lands] != list(range(1, LANDS + 1)):
        yield f"the lands' ids must be 1 to {LANDS}, each once"
    if board.ByteSize() > MOST_BYTES:
        yield f"the map takes {board.ByteSize()} bytes, and the most is {MOST_BYTES}: simplify its paths"
    for land in board.lands:
        yield from (f"land {land.id} {fault}" for fault in _land_faults(land, board))
    yield from _border_faults({land.id: set(land.neighbours) for land in board.lands})


def _land_faults(land: Land, board: GameMap) -> Iterator[str]:
    for language in sorted(board.names):
        if not land.names.get(language, "").strip():
            yield f"has no name in {language!r}"
    if not _PATH_DATA.fullmatch(land.path):
        yield "has a path that is not plain SVG path data, from M to Z"
    if not (0 < land.label_x < board.width and 0 < land.label_y < board.height):
        yield "has its label outside the map"
    if land.id in land.neighbours:
        yield "is its own neighbour"
    if len(set(land.neighbours)) != len(land.neighbours):
        yield "lists a neighbour twice"


def _border_faults(touching: dict[int, set[int]]) -> Iterator[str]:
    for land, neighbours in touching.items():
        for other in sorted(neighbours):
            if other not in touching:
                yield f"land {land} touches land {other}, which does not exist"
            elif land not in touching[other]:
                yield f"land {land} touches land {other}, but land {other} does not touch land {land}"
    if cut_off := touching.keys() - _reachable(touching, 1):
        yield f"land {min(cut_off)} cannot be reached from land 1"
    for placed in range(1, MOST_CASTLES):
        for castles in combinations(touching, placed):
            barred = set().union(*(touching[castle] for castle in castles))
            if barred.isdisjoint(castles) and barred.union(castles) == touching.keys():
                sites = " and ".join(f"land {castle}" for castle in castles)
                yield f"building on {sites} would leave the next player no place for a castle"


def _reachable(touching: dict[int, set[int]], start: int) -> set[int]:
    reached = {start}
    while beyond := set().union(*(touching[land] for land in reached)) - reached:
        reached |= beyond
    return reached
