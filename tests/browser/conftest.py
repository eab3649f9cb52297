import asyncio

import pytest
from playwright.async_api import async_playwright

from quizkeep.client import Player
from tests.browser.game_page import GamePage
from tests.browser.staged_match import Stage
from tests.browser.tab import PHONE, Tab, launch


@pytest.fixture
async def browser():
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        yield browser
        await browser.close()


@pytest.fixture
async def new_tab(browser):
    """Opens a tab in a browser of its own, or `beside` another. The test fails if it has `errors` at the end."""
    tabs = []

    async def open_tab(origin, *details, kind=Tab, beside=None, **options):
        # A service worker is one more process for each tab, so only the tests of the offline page allow it.
        options = {"viewport": PHONE, "reduced_motion": "reduce", "service_workers": "block"} | options
        context = beside.page.context if beside else await browser.new_context(**options)
        tabs.append(kind(await context.new_page(), origin, *details))
        return tabs[-1]

    yield open_tab
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def new_game_page(new_tab):
    """A `GamePage` whose browser prefers this language: `await new_game_page(stack.url, "ru")`."""
    return lambda origin, language="en", **options: new_tab(
        origin, language, kind=GamePage, locale=language, **options
    )


@pytest.fixture
def new_stage(stack, new_game_page):
    """A `Stage` for a new guest's page, with two other guests as rivals."""

    async def create(language="en", names=("Ana", "Boris", "Carmen"), **options):
        tab = await new_game_page(stack.url, language, **options)
        await tab.enter(names[0])
        rival_ids = []
        for name in names[1:]:
            async with Player.guest(stack.url, name=name) as rival:
                rival_ids.append(rival.id)
        return await Stage.create(tab, rival_ids, language)

    return create


@pytest.fixture
async def run_in_background():
    """Runs a coroutine in the background, and cancels it when the test ends."""
    tasks = []

    def start(coroutine):
        tasks.append(asyncio.create_task(coroutine))
        return tasks[-1]

    yield start
    for task in tasks:
        task.cancel()
    outcomes = await asyncio.gather(*tasks, return_exceptions=True)
    assert [outcome for outcome in outcomes if isinstance(outcome, Exception)] == []
