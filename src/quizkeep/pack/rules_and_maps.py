"""A pack's part of the rulebook: the numbers in `rules.toml`, and the maps that are in play."""

from quizkeep.api.game.v1.settings_pb2 import Settings
from quizkeep.api.game.v1.setup_pb2 import GameMap
from quizkeep.game import rulebook
from quizkeep.game.rulebook.map_files import read_map
from quizkeep.pack.faults import suggestion
from quizkeep.pack.folder import PackFolder
from quizkeep.pack.languages import with_base
from quizkeep.pack.manifest import FILE, Manifest


def read_rules(folder: PackFolder) -> Settings:
    settings = rulebook.load_settings()
    for key, problem in rulebook.change_settings(settings, folder.toml("rules.toml")):
        folder.fault("rules.toml", key, problem)
    return settings


def read_maps(folder: PackFolder, manifest: Manifest) -> dict[str, GameMap]:
    """Return the maps in play, by id. A map of the pack replaces a built-in one that has its id."""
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
    in_play = {map_id: maps[map_id] for map_id in manifest.maps if map_id in maps}
    for map_id, board in in_play.items():
        named = {language.lower() for language in board.names}
        if missing := [tag for tag in manifest.languages if named.isdisjoint(with_base(tag))]:
            problem = f"has no names in {', '.join(missing)}"
            if map_id in files:
                folder.warn(files[map_id], "names", problem)
            else:
                folder.warn(FILE, "maps", f"{map_id} {problem}: `quizkeep pack translate` copies it for you")
    return in_play
