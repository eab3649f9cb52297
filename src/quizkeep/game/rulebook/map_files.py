"""Reads maps from JSON files, and refuses any that a match could not be played on."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from google.protobuf import json_format

from quizkeep.api.game.v1.setup_pb2 import GameMap
from quizkeep.game.rulebook.errors import RulebookError
from quizkeep.game.rulebook.map_checks import MapFault, map_faults
from quizkeep.game.rules import plays_on

_PACKAGED = Path(__file__).with_name("maps")


def load_maps(folder: Path | None = None) -> dict[str, GameMap]:
    """Return the packaged maps and every `*.json` in `folder`, by id. A map there replaces one with its id."""
    return maps_in(_PACKAGED) | (maps_in(folder) if folder else {})


def maps_in(folder: Path) -> dict[str, GameMap]:
    if not folder.is_dir():
        raise RulebookError(f"{folder}: there is no such folder of maps")
    files = sorted(file for file in folder.glob("*.json") if not file.name.startswith("."))
    return {file.stem: load_map(file) for file in files}


def playable_maps(rules_version: int, maps: Iterable[GameMap]) -> list[GameMap]:
    """Return those of the maps that this version of the rules can play on, or the packaged maps if there is none.

    The packaged maps keep the game open during an upgrade. The older release is playing on them at that time too.
    """
    playable = [board for board in maps if plays_on(rules_version, board)]
    if (
        rules_version == 1
    ):  # The rules ignore crossings, but the release that has only this version cannot draw them.
        playable = [board for board in playable if not board.crossings]
    return playable or _packaged_maps()


@cache
def _packaged_maps() -> list[GameMap]:
    return list(load_maps().values())


def load_map(file: Path) -> GameMap:
    """Return the map in a file. Raises `RulebookError`, with a line for each fault."""
    board, faults = read_map(file)
    if board is None or faults:
        raise RulebookError("\n".join(": ".join(filter(None, (str(file), *fault))) for fault in faults))
    return board


def read_map(file: Path) -> tuple[GameMap | None, list[MapFault]]:
    """Return the map in a file, or None if it holds none, and all its faults."""
    try:
        board = json_format.Parse(file.read_text(encoding="utf-8-sig"), GameMap())
    except OSError as error:
        return None, [MapFault("", f"cannot be read: {error.strerror}")]
    except UnicodeDecodeError:
        return None, [MapFault("", "is not UTF-8 text")]
    except json_format.ParseError as error:
        return None, [MapFault("", f"is not a map: {str(error).splitlines()[0]}")]
    faults = list(map_faults(board))
    if board.id != file.stem:
        faults.insert(0, MapFault("id", f"the id is {board.id!r}, so the file must be named {board.id}.json"))
    board.lands.sort(key=lambda land: land.id)
    return board, faults
