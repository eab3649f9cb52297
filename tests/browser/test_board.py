"""What the match screen says about points, repairs, castles, dice and resigning."""

import re
from collections import Counter

import pytest
from playwright.async_api import expect

from quizkeep.api.game.v1 import setup_pb2 as setup
from quizkeep.api.game.v1.setup_pb2 import MODE_CAMPAIGN, MODE_ONE_ON_ONE, MODE_SHORT
from tests.browser.game_page import rival
from tests.browser.staged_match import started, war
from tests.rules.scenarios import BLUE, GREEN, RED, RIGHT, WRONG

_FIGURES = "all => all.map((each) => [each.closest('[class^=seat-]').classList[0], each.textContent])"


def fought_over(mode):
    """Return red's turn in a war where worths, prices and bonuses all differ. Blue's castle has one tower."""
    game = war(mode, blue="castle:5/1 4 6 9 10")
    game.attack(5).answers(blue=RIGHT).attack(2).answers(blue=RIGHT).attack(9).answers(blue=RIGHT)
    return game


async def test_the_map_adds_up_to_the_scores(new_stage):
    stage = await new_stage()
    for mode in (MODE_SHORT, MODE_CAMPAIGN):
        game = await stage.show(fought_over(mode).attack(4))
        await expect(stage.tab.page.locator(".score b")).to_have_text([str(each) for each in game.scores])

        sums = Counter()
        for seat, figure in await stage.tab.page.locator(".points text").evaluate_all(_FIGURES):
            sums[seat] += int(figure)
        assert [sums[f"seat-{seat}"] for seat in (RED, BLUE, GREEN)] == game.scores


async def test_a_target_shows_what_taking_it_gains(new_stage):
    stage = await new_stage()
    page = stage.tab.page
    for mode in (MODE_SHORT, MODE_CAMPAIGN):
        game = await stage.show(fought_over(mode))

        gains = [
            f"+{fought_over(mode).attack(land).answers(red=RIGHT).scores[RED] - game.scores[RED]}"
            for land in game.prompt.lands
        ]
        await expect(page.locator(".targets small")).to_have_text(gains)
        assert sorted(await page.locator(".gain text").all_text_contents()) == sorted(gains)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
async def test_a_castles_fall_and_its_points_are_shown_where_they_happen(new_stage, motion):
    stage = await new_stage(reduced_motion=motion)
    page = stage.tab.page
    game = await stage.show(war(blue="castle:5/1 4@250").attack(5).move(RED, option=RIGHT))
    await expect(page.locator(".option.chosen")).to_be_visible()
    await expect(page.locator(".change")).to_have_count(0)

    game.move(BLUE, option=WRONG)
    stage.send()

    shown = await page.wait_for_function("""() => document.querySelector(".change") && ({
        changes: [...document.querySelectorAll(".change")]
            .filter((each) => each.checkVisibility({visibilityProperty: true}))
            .map((each) => each.textContent),
        moves: document.getAnimations().length > 0,
    })""")
    assert await shown.json_value() == {
        "changes": ["+1250", "−1250", "+250", "+1000"],
        "moves": motion != "reduce",
    }
    await expect(page.locator(".verdict")).to_have_text(
        "The castle falls! Ana takes the castle and all its lands!"
    )
    await expect(page.locator(".blast")).to_be_visible()
    await expect(page.locator(".change")).to_have_count(0)


async def test_a_repair_raises_a_tower_for_each_right_answer(new_stage):
    stage = await new_stage()
    page = stage.tab.page
    game = await stage.show(war(red="castle:1/1 2 3"))
    fallen = page.locator(".board .seat-0 .tower.fallen")
    await expect(fallen).to_have_count(2)

    await stage.tab.tap("ask.repair")
    for option, verdict in ((RIGHT, "Ana raises a tower again."), (WRONG, "The repair fails.")):
        await page.locator(".option:enabled").nth(option).click()
        await expect(page.locator(".verdict")).to_have_text(verdict)
        await expect(fallen).to_have_count(1)
        game.skip_pause()
        stage.send()
    game.pass_turns(2)
    stage.send()

    await stage.tab.sees_message("ask.WAR_TURN")
    await expect(stage.tab.button("Repair your castle")).to_have_count(0)


async def test_a_roll_cannot_be_read_as_part_of_a_name(new_stage):
    stage = await new_stage(names=["Bold Dolphin 36", "Wise Owl 12"])

    game = await stage.show(started(MODE_ONE_ON_ONE).play_until(lambda game: game.every("dice_rolled")))

    red, blue = game.last("dice_rolled").dice
    await expect(stage.tab.page.get_by_role("log")).to_contain_text(
        f"Bold Dolphin 36 rolls a {red}. Wise Owl 12 rolls a {blue}."
    )


async def test_the_resign_dialog_names_only_what_this_match_costs(new_stage):
    stage = await new_stage()
    paid = ["place", "rewards", "life"]
    for game, origin, costs in (
        (war(), setup.ORIGIN_QUEUE, [*paid, "rating"]),
        (started(), setup.ORIGIN_QUEUE, [*paid, "rating"]),
        (started(MODE_ONE_ON_ONE), setup.ORIGIN_QUEUE, paid),
        (war(bots={GREEN: setup.BOT_LEVEL_EASY}), setup.ORIGIN_QUEUE, paid),
        (war(), setup.ORIGIN_ROOM, paid),
        (war(), setup.ORIGIN_CUSTOM_ROOM, ["free"]),
        (war(), setup.ORIGIN_PRACTICE, ["free"]),
    ):
        await stage.show(game, origin)
        await stage.tab.tap("match.resign")

        await expect(stage.tab.page.locator("dialog :is(li, p)")).to_have_text(
            [stage.tab.messages[f"resign.{cost}"] for cost in costs]
        )
        await stage.tab.tap("match.stay")


async def test_a_second_resignation_is_warned_of_the_cool_down_that_it_brings(
    stack, new_game_page, run_in_background
):
    game = await new_game_page(stack.url)
    await game.enter()
    paid = [game.messages[f"resign.{cost}"] for cost in ("place", "rewards", "life")]

    for costs in (paid, [*paid, "The queue will be closed to you for 1 minute."]):
        link = await game.open_room("ONE_ON_ONE")
        other = run_in_background(rival(stack.url, link, play=lambda match: match.until(lambda _: False)))
        await game.tap("room.confirm")
        await game.play_until("pad")
        await game.tap("match.resign")
        await expect(game.page.locator(".costs li")).to_have_text(costs)
        await game.tap("match.resign")
        await other
        await game.sees_message("result.rewards")
        await game.tap("nav.home")

    await game.sees(re.compile("The queue opens in [01]:"))
