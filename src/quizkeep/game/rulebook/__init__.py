"""What an operator can change about the game: its numbers and its maps."""

from quizkeep.game.rulebook.errors import RulebookError
from quizkeep.game.rulebook.map_files import load_map, load_maps, playable_maps
from quizkeep.game.rulebook.settings import change_settings, load_settings

__all__ = ["RulebookError", "change_settings", "load_map", "load_maps", "load_settings", "playable_maps"]
