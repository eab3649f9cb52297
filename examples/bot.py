"""Queues for one match and plays it by guessing. Its argument is the address of the gateway."""

import asyncio
import contextlib
import random
import sys

from quizkeep.api.game.v1.prompt_pb2 import PROMPT_KIND_CHOICE, PROMPT_KIND_NUMERIC
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.client import Player, Refused


async def main(url: str) -> None:
    async with Player.guest(url) as player, player.play(await player.queue(MODE_ONE_ON_ONE)) as match:
        async for prompt in match.prompts():
            with contextlib.suppress(Refused):  # The match may have moved on.
                if prompt.kind == PROMPT_KIND_CHOICE:
                    await match.move(prompt, option=random.randrange(4))
                elif prompt.kind == PROMPT_KIND_NUMERIC:
                    await match.move(prompt, number=1900)
                elif prompt.lands:
                    await match.move(prompt, land=random.choice(prompt.lands))
    for each in match.view.finished.standings:
        print(f"{each.place}. {'me' if each.seat == match.view.seat else 'rival'}: {each.score}")


asyncio.run(main(sys.argv[1]))
