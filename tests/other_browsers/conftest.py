from pathlib import Path

import pytest

from tests.browser.conftest import run_in_background  # noqa: F401
from tests.other_browsers import browsers
from tests.other_browsers.driven_game import DrivenGame
from tests.other_browsers.probing_proxy import ProbingProxy
from tests.support.old_safari import MISSING_FUNCTIONS
from tests.support.stack import TIMEOUT_S

PROBE = Path(__file__).with_name("probe.js").read_text()


@pytest.fixture(scope="module", params=[browsers.firefox, browsers.webkit], ids=lambda start: start.__name__)
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as driver:
        driver.command_executor.client_config.timeout = TIMEOUT_S  # By default it waits for WebKit for ever.
        yield driver


@pytest.fixture
async def proxy(driver, stack):
    """Each test's proxy is a new origin, so its page has empty storage. WebKit loses what Safari 15.4 lacks."""
    removals = [] if driver.name == "firefox" else [f"delete {name};\n" for name in MISSING_FUNCTIONS]
    async with ProbingProxy(stack.process("gateway").port, PROBE + "".join(removals)) as proxy:
        yield proxy


@pytest.fixture
async def game(driver, proxy):
    """The game's first page. The test fails if the page has had an error."""
    game = DrivenGame(driver)
    await game.open(proxy.url)
    yield game
    errors = await game.take_errors()
    await game.open("about:blank")
    assert errors == []
