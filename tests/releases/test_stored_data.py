"""What each release stored still opens, whole."""

import asyncio
import contextlib
import json

import pytest

from quizkeep.api.game.v1.prompt_pb2 import Move
from quizkeep.client import Player
from quizkeep.client.guessing import guess_to_the_end
from scripts.release import releases
from tests.support.command import run_command
from tests.support.stack import Stack, eventually


@pytest.fixture(scope="module", params=releases(), ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def contents(release):
    return json.loads((release / "contents.json").read_text())


@pytest.fixture(scope="module")
def restored(release, new_stack_folder):
    stack = Stack(new_stack_folder(first_start=True))
    stack.run("restore", release / "database.dump", "--yes")
    with stack:
        yield stack


def test_its_exported_matches_replay_and_verify_with_no_server(release, contents):
    assert len(contents["results"]) == 4
    for result in contents["results"]:
        replayed = run_command("replay", release / f"matches/{result['mode']}.json", "--verify", "--json")
        assert json.loads(replayed.stdout)["standings"] == result["standings"]


def test_its_database_migrates_with_its_matches_players_and_questions_whole(restored, contents):
    for result in contents["results"]:
        assert restored.json("replay", result["match_id"], "--verify")["standings"] == result["standings"]
    for player_id, player in contents["players"].items():
        assert restored.json("player", "show", player_id).items() >= player.items()
    bank = restored.json("questions", "stats")
    for language, counts in contents["questions"].items():  # A later starter bank may add to them.
        assert bank[language]["choice"] >= counts["choice"]
        assert bank[language]["numeric"] >= counts["numeric"]
    restored.run("ledger", "check")


async def test_a_match_that_was_live_in_its_database_is_finished_and_paid(restored, contents):
    live = contents["live"]
    answered = live["answered"]
    async with contextlib.AsyncExitStack() as exits:
        guests = [
            Player.guest(restored.url, device_secret=device_secret)
            for device_secret in live["device_secrets"]
        ]
        players = [await exits.enter_async_context(guest) for guest in guests]
        assert {await player.next_match() for player in players} == {live["match_id"]}
        matches = [await exits.enter_async_context(player.play(live["match_id"])) for player in players]

        again = Move(prompt_id=answered["prompt_id"], option=answered["option"])
        assert (await matches[answered["seat"]].send(again)).sequence == answered["sequence"]
        await asyncio.gather(*map(guess_to_the_end, matches))

    await eventually(lambda: restored.json("player", "show", players[0].id)["matches_played"] == 1)
    assert len(restored.json("replay", live["match_id"], "--verify")["standings"]) == 3
