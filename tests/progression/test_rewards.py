import pytest

from quizkeep_progression.data_files import load_config
from tests.progression.in_process import DEFAULTS, NO_GOALS
from tests.progression.match_events import ANA, BORIS, BOT, DAY, NOON, Match, asked, moscow
from tests.support.refusals import refusal


def with_quests(*ids):
    return NO_GOALS.model_copy(update={"quests": {id_: DEFAULTS.quests[id_] for id_ in ids}})


async def progress(service):
    return {quest.goal_id: (quest.progress, quest.done) for quest in await service.quests(ANA)}


async def test_each_of_the_days_three_quests_shows_its_progress_and_pays_twenty_once(service):
    service.restart(with_quests("fell_towers", "defend_lands", "answer_exactly"))
    await service.play(Match(ANA, BOT, BOT, feats={"towers_felled": 1, "lands_defended": 9}))
    assert await progress(service) == {
        "fell_towers": (1, False),
        "defend_lands": (4, True),
        "answer_exactly": (0, False),
    }

    for _ in range(2):
        await service.play(
            Match(ANA, BOT, BOT, feats={"towers_felled": 1, "lands_defended": 9, "exact_answers": 1})
        )

    assert [line for line in await service.entries(ANA, "coins") if line[0] == "quest"] == [("quest", 20)] * 3
    service.now += DAY
    assert set((await progress(service)).values()) == {(0, False)}


@pytest.mark.parametrize(
    ("match", "done"),
    [
        ({}, True),
        ({"feats": {"hints_used": 1}}, False),
        ({"mode": "campaign"}, False),
        ({"war": False}, False),
    ],
)
async def test_a_win_without_hints_needs_hints_to_have_been_on_offer(service, match, done):
    service.restart(with_quests("win_unaided"))

    await service.play(Match(ANA, BOT, BOT, **match))

    assert await progress(service) == {"win_unaided": (done, done)}


async def test_a_new_pool_at_midday_hands_out_no_more_quests(service):
    service.restart(with_quests("win_a_match"))
    await service.play(Match(ANA, BOT, BOT))
    service.restart(with_quests("win_unaided"))

    match = await service.play(Match(ANA, BOT, BOT))

    assert await service.entries(ANA, "coins", match) == [("match_finished", 10)]


async def test_a_new_achievement_of_a_known_kind_needs_no_code_and_counts_the_past(service, tmp_path):
    await service.play(Match(ANA, BOT, BOT, questions=[asked("sport", True), asked("arts", True)]))
    (tmp_path / "achievements.toml").write_text("""
        [fan]
        measure = "right_answers"
        category = "sport"
        target = 2
        coins = 77
        names = {en = "Fan", ru = "Fan", ro = "Fan"}
        descriptions = {en = "Sport", ru = "Sport", ro = "Sport"}
    """)
    service.restart(load_config(tmp_path))
    assert (await service.achievements(ANA))["fan"].progress == 1

    match = await service.play(Match(ANA, BOT, BOT, questions=[asked("sport", True)]))

    assert ("achievement", 77) in await service.entries(ANA, "coins", match)


async def test_an_achievement_shows_its_progress_across_days_and_pays_its_own_amount_once(service):
    service.restart(NO_GOALS.model_copy(update={"achievements": DEFAULTS.achievements}))
    for day in range(3):
        await service.play(Match(ANA, BOT, BOT, at=NOON + day * DAY, feats={"towers_felled": 6}))

    achievements = await service.achievements(ANA)

    assert list(achievements) == list(DEFAULTS.achievements)
    assert [id_ for id_, goal in achievements.items() if goal.done] == ["recruit", "first_crown", "sapper"]
    assert (achievements["siege_master"].progress, achievements["siege_master"].target) == (18, 100)
    paid = [coins for cause, coins in await service.entries(ANA, "coins") if cause == "achievement"]
    assert paid == [20, 30, 75]


async def test_the_chest_holds_25_to_75_coins_once_a_day(service):
    assert await service.open_chest(ANA, "first") == 25
    service.randint = max
    service.now = moscow("2027-03-11 00:00") - 1
    assert await refusal(service.open_chest(ANA)) == "CHEST_ALREADY_OPENED"
    assert not (await service.progress(ANA)).chest_ready

    service.now += 1

    assert await service.open_chest(ANA, "first") == 25  # A late retry is not the new day's claim.
    assert (await service.progress(ANA)).chest_ready
    assert await service.open_chest(ANA) == 75
    assert (await service.progress(ANA)).coins == 100
    assert await service.open_chest(BORIS, "first") == 75
