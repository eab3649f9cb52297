"""A pack whose only map has 24 lands, before and after the upgrade is finished."""

from quizkeep.api.game.v1.setup_pb2 import BOT_LEVEL_HARD, MODE_CAMPAIGN
from quizkeep.client import Player
from quizkeep.client.guessing import guess_to_the_end
from quizkeep.runtime import upgrades
from tests.maps.made_up_regions import write_large_pack
from tests.support.stack import Stack


async def test_it_comes_into_play_at_the_finish_and_no_match_is_aborted_before(new_stack_folder, tmp_path):
    mark = upgrades.mark(upgrades.FORMAT)
    with Stack(new_stack_folder(), "--pace", "0.003", "--pack", str(write_large_pack(tmp_path))) as stack:
        async with stack.database() as db, Player.guest(stack.url) as player:

            async def play():
                async with player.play(await player.practice(MODE_CAMPAIGN, BOT_LEVEL_HARD)) as match:
                    await guess_to_the_end(match)
                assert len(stack.json("replay", match.id, "--verify")["standings"]) == 3
                stamp = await db.fetchval("SELECT rules_version FROM match.matches WHERE id = $1", match.id)
                return len(match.view.holdings), match.view.setup.rules_version, stamp

            await db.execute("UPDATE match.migrations SET name = 'unfinished' WHERE name = $1", mark)
            assert await play() == (15, 1, 1)

            await db.execute("UPDATE match.migrations SET name = $1 WHERE name = 'unfinished'", mark)
            assert await play() == (24, 2, 2)
