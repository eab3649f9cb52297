"""A stack with an operator's own numbers and map, fast enough for bots to think and timers to run out."""

import json
from importlib import resources

import pytest

from quizkeep.api.game.v1.setup_pb2 import BOT_LEVEL_HARD, MODE_CAMPAIGN, MODE_ONE_ON_ONE, MODE_SHORT
from quizkeep.client import Player
from quizkeep.client.guessing import guess_to_the_end
from tests.support.live_table import read_log, seated
from tests.support.stack import Stack


@pytest.fixture(scope="module")
def fast_stack(new_stack_folder, tmp_path_factory):
    files = tmp_path_factory.mktemp("rules")
    (files / "rules.toml").write_text(
        "castle_worth = 700\n[timers]\noutage_grace_ms = 100\nlag_cap_ms = 10\n"
    )
    own_map = json.loads(resources.files("quizkeep.game.rulebook").joinpath("maps/romania.json").read_text())
    (files / "own.json").write_text(json.dumps(own_map | {"id": "own"}))
    settings = {"QUIZKEEP_RULES_FILE": str(files / "rules.toml"), "QUIZKEEP_MAPS_DIR": str(files)}
    with Stack(new_stack_folder(), "--pace", "0.003", **settings) as stack:
        yield stack


async def test_a_match_in_which_nobody_moves_is_played_out_by_its_timers(fast_stack):
    async with (
        seated(fast_stack.url, MODE_ONE_ON_ONE) as ((one, other), match_id),
        one.play(match_id) as match,
        other.play(match_id),
    ):
        view = await match.until(lambda view: view.HasField("finished"))

    log = await read_log(fast_stack, match_id)
    assert [each.place for each in view.finished.standings] == [1, 2]
    assert len(view.holdings) == 15
    assert {each.worth for each in view.holdings if each.towers} == {700}
    assert not [entry for entry in log if entry.command.HasField("act")]


async def test_bots_are_shown_as_bots_move_in_the_log_and_survive_a_restart(fast_stack):
    async with (
        Player.guest(fast_stack.url) as player,
        player.play(await player.practice(MODE_CAMPAIGN, BOT_LEVEL_HARD)) as match,
    ):
        await match.until(lambda view: len(view.holdings) > 3)
        fast_stack.kill("match")
        await guess_to_the_end(match)

    log = await read_log(fast_stack, match.id)
    bots = {seat for seat, each in enumerate(match.view.setup.seats) if each.bot_level == BOT_LEVEL_HARD}
    restart = next(entry.sequence for entry in log if entry.command.HasField("outage"))
    assert bots == {0, 1, 2} - {match.view.seat}
    assert bots <= {entry.command.act.seat for entry in log[restart:] if entry.command.HasField("act")}
    assert len(fast_stack.json("replay", match.id, "--verify")["standings"]) == 3


async def test_an_operators_map_is_played_on(fast_stack):
    async with Player.guest(fast_stack.url) as player:
        for _ in range(60):  # One of three maps is drawn, so missing it this often has a chance of 3e-11.
            async with player.play(await player.practice(MODE_SHORT)) as match:
                await match.resign()
                await match.until(lambda view: view.HasField("finished"))
            if match.view.setup.map.id == "own":
                break

    assert match.view.setup.map.id == "own"
