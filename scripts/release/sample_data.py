"""Records data as this release stores it: a backup with a live match, and an exported match of each mode."""

import asyncio
import json
import tempfile
from pathlib import Path
from typing import Any

from quizkeep.api.game.v1.prompt_pb2 import STAKE_DUEL
from quizkeep.game.rules import MODES
from tests.support.live_table import table
from tests.support.stack import LONG_TIMERS, Stack

PLAYER_FIELDS = ("xp", "coins", "matches_played")


def make(folder: Path) -> None:
    (folder / "matches").mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        stack = Stack(Path(scratch), **LONG_TIMERS)
        try:
            stack.start()
            results = [stack.json("autoplay", "--mode", mode) for mode in MODES]
            for result in results:
                stack.run("replay", result["match_id"], "--export", folder / f"matches/{result['mode']}.json")
            winners = {result["standings"][0]["player_id"] for result in results}
            shown = {player_id: stack.json("player", "show", player_id) for player_id in sorted(winners)}
            contents = {
                "results": results,
                "players": {key: {name: each[name] for name in PLAYER_FIELDS} for key, each in shown.items()},
                "questions": stack.json("questions", "stats"),
                "live": asyncio.run(_back_up_in_mid_duel(stack, folder / "database.dump")),
            }
        finally:
            stack.stop()
    (folder / "contents.json").write_text(json.dumps(contents, indent=2) + "\n")


async def _back_up_in_mid_duel(stack: Stack, file: Path) -> dict[str, Any]:
    async with table(stack) as game:
        duel = await game.play_until(lambda prompt: prompt.stake == STAKE_DUEL)
        receipt = await game.matches[duel.seats[0]].move(duel, option=1)
        await asyncio.to_thread(stack.run, "backup", file)
        return {
            "match_id": game.id,
            "device_secrets": [player.device_secret for player in game.players],
            "answered": {
                "seat": duel.seats[0],
                "prompt_id": duel.id,
                "option": 1,
                "sequence": receipt.sequence,
            },
        }
