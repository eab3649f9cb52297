"""A tab of a real Chromium, and the checks that every screen must pass."""

import os
import re
import shutil
from pathlib import Path

from playwright.async_api import expect

from tests.support.stack import TIMEOUT_S

ROOT = Path(__file__).parents[2]
AXE = ROOT / "node_modules/axe-core/axe.min.js"
PHONE = {"width": 360, "height": 720}
DESKTOP = {"width": 1360, "height": 820}
SMALLEST = {"width": 320, "height": 553}
"""The smallest phone, with its browser's bars."""
_SCREENSHOT_SIZES = {
    "smallest": SMALLEST,
    "phone": {"width": 375, "height": 667},
    "landscape": {"width": 667, "height": 375},
    "desktop": DESKTOP,
}
INSECURE_HOST = "quizkeep.test"
"""A name that Chromium maps to loopback, but does not treat as a secure context."""

_NETWORK_ERROR = re.compile("net::ERR_|^WebSocket connection to .* failed")
_FEATURES_OFF = (
    # Every window would load its address bar's hidden pages, which takes more than a second of CPU.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup"),
    # This list replaces Playwright's. These are from there: they keep pages on HTTP, and the browser off the internet.
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "DestroyProfileOnBrowserClose"),
    *(
        "AimEnabled",
        "LensOverlay",
        "MediaRouter",
        "NetworkTimeServiceQuerying",
        "OptimizationHints",
        "PreconnectToSearch",
    ),
)

expect.set_options(timeout=TIMEOUT_S * 1000)


async def launch(playwright):
    names = ("chromium", "chromium-browser", "google-chrome")
    return await playwright.chromium.launch(
        # If the system has none, Playwright uses the one from `playwright install chromium`.
        executable_path=next(filter(None, map(shutil.which, names)), None),
        args=[
            f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1",
            "--no-proxy-server",
            f"--disable-features={','.join(_FEATURES_OFF)}",
        ],
    )


class Tab:
    """A browser tab. `errors` collects console errors, uncaught exceptions, alerts and requests to any other origin."""

    is_photographed_whole = False
    """Whether screenshots include what must be scrolled to."""

    def __init__(self, page, origin):
        self.page, self.origin, self.errors = page, origin, []
        page.set_default_timeout(TIMEOUT_S * 1000)
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("dialog", lambda dialog: self.errors.append(f"alert: {dialog.message}"))
        page.on("request", self._record_outside_request)

    def _record_outside_request(self, request):
        if not request.url.removeprefix("blob:").startswith(f"{self.origin}/"):
            self.errors.append(f"outside request: {request.url}")

    def ignore_network_errors(self):
        """Drop the errors that Chromium logs for requests that the test broke on purpose."""
        self.errors[:] = [error for error in self.errors if not _NETWORK_ERROR.search(error)]

    async def go(self, path):
        await self.page.goto(self.origin + path)

    def button(self, name):
        """Return the last button or link of this name."""
        named = self.page.get_by_role("button", name=name, exact=True)
        return named.or_(self.page.get_by_role("link", name=name, exact=True)).last

    async def press(self, name):
        await self.button(name).click()

    async def fill(self, label, text):
        await self.page.get_by_label(label, exact=True).fill(text)

    async def sees(self, text):
        await expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    async def check_screen(self, name):
        """Check accessibility and that nothing overflows sideways. `SCREENSHOTS=folder` saves pictures."""
        if folder := os.environ.get("SCREENSHOTS"):
            await self._save_screenshots(Path(folder), name)
        await self.check_accessibility(name)
        width = await self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"], f"the screen {name} scrolls sideways"

    async def check_accessibility(self, name):
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(AXE.read_text())
        report = await self.page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
        serious = [
            (violation["id"], node["html"], node["failureSummary"])
            for violation in report["violations"]
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]
        assert not serious, f"on the screen {name}"

    async def _save_screenshots(self, folder, name):
        own = self.page.viewport_size
        for label, size in _SCREENSHOT_SIZES.items():
            await self.page.set_viewport_size(size)
            await self.page.screenshot(
                path=folder / f"{label}-{name}.png", full_page=self.is_photographed_whole
            )
        await self.page.set_viewport_size(own)
