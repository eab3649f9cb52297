"""A pack's part of the rulebook: the numbers in `rules.toml`, and the maps that are in play."""

import copy
from collections.abc import Iterable, MutableMapping

from quizkeep.api.game.v1.settings_pb2 import Settings
from quizkeep.api.game.v1.setup_pb2 import GameMap
from quizkeep.game import rulebook
from quizkeep.game.rulebook.map_files import read_map
from quizkeep.pack import messages
from quizkeep.pack.faults import suggestion
from quizkeep.pack.folder import PackFolder
from quizkeep.pack.languages import normal_tag
from quizkeep.pack.manifest import FILE, Manifest
from quizkeep.pack.words import Words


def read_rules(folder: PackFolder) -> Settings:
    settings = rulebook.load_settings()
    for key, problem in rulebook.change_settings(settings, folder.toml("rules.toml")):
        folder.fault("rules.toml", key, problem)
    return settings


def read_maps(folder: PackFolder, manifest: Manifest) -> dict[str, GameMap]:
    """Return every map, in play or not, by id. A map of the pack replaces a built-in one that has its id."""
    maps, files = rulebook.load_maps(), folder.named("maps/*.json")
    for map_id, file in files.items():
        board, faults = read_map(folder.path / file)
        for key, problem in faults:
            folder.fault(file, key, problem)
        if board is None:
            continue
        maps[map_id] = board
        if map_id not in manifest.maps:
            folder.warn(file, "", f'is not in play: add "{map_id}" to maps in {FILE}')
    for map_id in manifest.maps:
        if map_id not in maps and map_id not in files:
            nearest = suggestion(map_id, [*maps, *files]) or f"; the maps are {', '.join(maps)}"
            folder.fault(FILE, "maps", f"there is no maps/{map_id}.json{nearest}")
    return maps


def names_as_words(maps: Iterable[GameMap]) -> dict[str, dict[str, str]]:
    """Return the maps' names as messages by language, so that a translator handles them like every other text."""
    written: dict[str, dict[str, str]] = {}
    for board in maps:
        for key, names in _names(board).items():
            for language in board.names:
                written.setdefault(normal_tag(language), {})[key] = messages.literal(names.get(language, ""))
    return written


def translated(board: GameMap, words: Words) -> GameMap:
    """Return a map that has names in every language of the pack."""
    board = copy.deepcopy(board)
    for key, names in _names(board).items():
        any_name = names[min(names)] if names else ""
        names.update({tag: words.text(key, tag) or any_name for tag in words.languages.offered})
    return board


def _names(board: GameMap) -> dict[str, MutableMapping[str, str]]:
    return {f"map.{board.id}": board.names} | {
        f"map.{board.id}.{land.id}": land.names for land in board.lands
    }
