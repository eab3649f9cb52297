"""Drives the game through WebDriver. Selenium blocks, so it runs in a thread, beside the test's proxy and rival."""

import os
import random
from asyncio import to_thread
from pathlib import Path

from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.browser.game_page import MESSAGES, READ_PROMPT
from tests.support.stack import eventually

WORDS = MESSAGES["en"]
_WINDOWS = {"desktop": (1360, 900), "phone": (500, 860)}
"""Neither browser makes its window as narrow as a phone. This one is narrow enough for the phone's layout."""
_NEXT_FRAME = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
_FIND = """
    const [selector, text] = arguments;
    const isShown = (element) => element.getClientRects().length && !element.disabled;
    const says = (element) => (element.ariaLabel || element.textContent).includes(text);
    return [...document.querySelectorAll(selector)].filter((element) => isShown(element) && says(element));
"""


class DrivenGame:
    def __init__(self, driver):
        self.driver = driver
        self.random = random.Random(1)

    async def open(self, url):
        await to_thread(self.driver.set_window_size, *_WINDOWS["phone"])
        await to_thread(self.driver.get, url)

    async def reload(self):
        await to_thread(self.driver.refresh)

    async def run(self, script, *arguments):
        return await to_thread(self.driver.execute_script, script, *arguments)

    async def take_errors(self):
        """Return the errors and the violations of the security policy since the last call."""
        script = (
            "const {errors} = sessionStorage; delete sessionStorage.errors; return JSON.parse(errors ?? '[]')"
        )
        return await self.run(script)

    async def shown(self, selector, text=""):
        """Return the enabled elements that match the selector and contain the text."""
        return await self.run(_FIND, selector, text)

    async def sees(self, selector, text=""):
        return await eventually(lambda: self.shown(selector, text))

    async def sees_no(self, selector, text=""):
        async def is_gone():
            return not await self.shown(selector, text)

        await eventually(is_gone)

    async def read(self, selector, field="textContent"):
        await self.sees(selector)
        script = "return [...document.querySelectorAll(arguments[0])].map((each) => each[arguments[1]])"
        return await self.run(script, selector, field)

    async def click(self, selector, text=""):
        """Click one of the matching elements, as soon as one can be clicked."""

        async def has_clicked():
            try:
                await to_thread(self.random.choice(await self.sees(selector, text)).click)
            except (ElementClickInterceptedException, StaleElementReferenceException):
                return False
            return True

        await eventually(has_clicked)

    async def tap(self, key):
        await self.click("button, a", WORDS[key])

    async def type(self, selector, text):
        await to_thread((await self.sees(selector))[0].send_keys, text)

    async def open_room(self, name, mode):
        """Go from the first page into a new room, and return its link."""
        await self.type("input[autocomplete=nickname]", name)
        await self.tap("welcome.look")
        await self.click("label", WORDS[f"mode.{mode}"])
        await self.save_screenshots("home")
        await self.tap("origin.ROOM")
        return (await self.read("input[readonly]", "value"))[0]

    async def next_prompt(self):
        """Wait for a prompt of one's own. Its `kind` is "pad", "options" or "targets", or None at the result."""
        script = f"return [...document.querySelectorAll('.panel.asking, .result')].map({READ_PROMPT})[0]"
        return await eventually(lambda: self.run(script))

    async def move(self, asked):
        panel = f".panel.asking[data-prompt='{asked['id']}']"
        if asked["kind"] == "pad":
            await self.click(f"{panel} .pad button", str(self.random.randrange(1, 10)))
            await self.click(f"{panel} button", WORDS["pad.submit"])
        elif asked["kind"] == "options":
            await self.click(f"{panel} .option")
        elif asked["lit"]:
            actions = ActionBuilder(self.driver, duration=0)
            actions.pointer_action.move_to_location(*map(round, self.random.choice(asked["lit"]))).click()
            await to_thread(actions.perform)
        else:
            await self.tap("ask.repair")
        await self.sees_no(panel)

    async def play_until(self, kind):
        """Guess until a prompt of this kind is open, and return it."""
        while (asked := await self.next_prompt())["kind"] != kind:
            assert asked["kind"], f"the match ended before any prompt with {kind}"
            await self.move(asked)
        return asked

    async def check_screen(self, name):
        await self.save_screenshots(name)
        excess = await self.run(
            "const page = document.documentElement; return page.scrollWidth - page.clientWidth"
        )
        assert excess <= 0, f"the screen {name} scrolls sideways"

    async def save_screenshots(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)  # noqa: ASYNC240
            for label, size in _WINDOWS.items():
                await to_thread(self.driver.set_window_size, *size)
                await eventually(lambda width=size[0]: self.run("return innerWidth == arguments[0]", width))
                await to_thread(self.driver.execute_async_script, _NEXT_FRAME)
                await to_thread(
                    self.driver.save_screenshot, f"{folder}/{self.driver.name}-{label}-{name}.png"
                )
