"""The largest map, with an island, on a phone."""

from playwright.async_api import expect

from tests.browser.game_page import rival
from tests.browser.tab import PHONE
from tests.maps.made_up_regions import write_large_pack
from tests.support.stack import LONG_TIMERS, Stack

_IS_ONE_ROW = "header => header.scrollWidth <= header.clientWidth && header.clientHeight < 60"


async def test_the_map_its_crossings_and_eleven_rounds_fit_on_a_phone(
    new_stack_folder, tmp_path, new_game_page, run_in_background
):
    with Stack(new_stack_folder(), "--pack", str(write_large_pack(tmp_path)), **LONG_TIMERS) as stack:
        game = await new_game_page(stack.url, "ru")
        await game.enter("Ana")
        link = await game.open_room("CAMPAIGN")
        for _ in range(2):
            run_in_background(rival(stack.url, link))
        await game.tap("room.confirm")

        await game.play_until("targets")
        await expect(game.page.locator(".land")).to_have_count(24)
        await expect(game.page.locator(".crossing")).to_have_count(2)
        assert (await game.page.locator(".map").bounding_box())["height"] >= 0.75 * PHONE["width"]
        await game.check_screen("large-map-castles")

        await game.play_until("options")
        await expect(game.page.locator(".turn-order li")).to_have_count(11)
        assert await game.page.locator(".match-view > header").evaluate(_IS_ONE_ROW)
        await game.check_screen("large-map-conquest")
        await game.page.close()
