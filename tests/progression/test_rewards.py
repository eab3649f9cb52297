import pytest

from quizkeep_progression.data_files import load_catalogue
from tests.progression.in_process import FULL, PLAIN
from tests.progression.match_events import ANA, BORIS, BOT, DAY, NOON, Match, asked, moscow
from tests.support.refusals import refusal


def with_quests(*ids):
    return PLAIN.model_copy(update={"quests": {id_: FULL.quests[id_] for id_ in ids}})


async def progress(world):
    return {quest.goal_id: (quest.progress, quest.done) for quest in await world.quests(ANA)}


async def test_each_of_the_days_three_quests_shows_its_progress_and_pays_twenty_once(world):
    world.restart(with_quests("fell_towers", "defend_lands", "answer_exactly"))
    await world.play(Match(ANA, BOT, BOT, feats={"towers_felled": 1, "lands_defended": 9}))
    assert await progress(world) == {
        "fell_towers": (1, False),
        "defend_lands": (4, True),
        "answer_exactly": (0, False),
    }

    for _ in range(2):
        await world.play(
            Match(ANA, BOT, BOT, feats={"towers_felled": 1, "lands_defended": 9, "exact_answers": 1})
        )

    assert [line for line in await world.lines(ANA, "coins") if line[0] == "quest"] == [("quest", 20)] * 3
    world.now += DAY
    assert set((await progress(world)).values()) == {(0, False)}


@pytest.mark.parametrize(
    ("match", "done"),
    [
        ({}, True),
        ({"feats": {"hints_used": 1}}, False),
        ({"mode": "campaign"}, False),
        ({"war": False}, False),
    ],
)
async def test_a_win_without_hints_needs_hints_to_have_been_on_offer(world, match, done):
    world.restart(with_quests("win_unaided"))

    await world.play(Match(ANA, BOT, BOT, **match))

    assert await progress(world) == {"win_unaided": (done, done)}


async def test_a_new_pool_at_midday_hands_out_no_more_quests(world):
    world.restart(with_quests("win_a_match"))
    await world.play(Match(ANA, BOT, BOT))
    world.restart(with_quests("win_unaided"))

    match = await world.play(Match(ANA, BOT, BOT))

    assert await world.lines(ANA, "coins", match) == [("match_finished", 10)]


async def test_a_new_achievement_of_a_known_kind_needs_no_code_and_counts_the_past(world, tmp_path):
    await world.play(Match(ANA, BOT, BOT, questions=[asked("sport", True), asked("arts", True)]))
    (tmp_path / "achievements.toml").write_text("""
        [fan]
        measure = "right_answers"
        category = "sport"
        target = 2
        coins = 77
        names = {en = "Fan", ru = "Fan", ro = "Fan"}
        descriptions = {en = "Sport", ru = "Sport", ro = "Sport"}
    """)
    world.restart(load_catalogue(tmp_path))
    assert (await world.achievements(ANA))["fan"].progress == 1

    match = await world.play(Match(ANA, BOT, BOT, questions=[asked("sport", True)]))

    assert ("achievement", 77) in await world.lines(ANA, "coins", match)


async def test_an_achievement_shows_its_progress_across_days_and_pays_its_own_amount_once(world):
    world.restart(PLAIN.model_copy(update={"achievements": FULL.achievements}))
    for day in range(3):
        await world.play(Match(ANA, BOT, BOT, at=NOON + day * DAY, feats={"towers_felled": 6}))

    achievements = await world.achievements(ANA)

    assert list(achievements) == list(FULL.achievements)
    assert [id_ for id_, goal in achievements.items() if goal.done] == ["recruit", "first_crown", "sapper"]
    assert (achievements["siege_master"].progress, achievements["siege_master"].target) == (18, 100)
    assert [coins for cause, coins in await world.lines(ANA, "coins") if cause == "achievement"] == [
        20,
        30,
        75,
    ]


async def test_the_chest_holds_25_to_75_coins_once_a_day(world):
    assert await world.open_chest(ANA, "first") == 25
    world.roll = max
    world.now = moscow("2027-03-11 00:00") - 1
    assert await refusal(world.open_chest(ANA)) == "CHEST_ALREADY_OPENED"
    assert not (await world.progress(ANA)).chest_ready

    world.now += 1

    assert await world.open_chest(ANA, "first") == 25  # A late retry is not the new day's claim.
    assert (await world.progress(ANA)).chest_ready
    assert await world.open_chest(ANA) == 75
    assert (await world.progress(ANA)).coins == 100
    assert await world.open_chest(BORIS, "first") == 75
