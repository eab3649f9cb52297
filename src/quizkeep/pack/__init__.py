"""The pack: one folder with all that makes the game a studio's own. Reading it needs no server."""

from quizkeep.pack.faults import Fault, PackError
from quizkeep.pack.loading import Pack, load_pack, read_pack

__all__ = ["Fault", "Pack", "PackError", "load_pack", "read_pack"]
