"""Starts Firefox or WebKit under WebDriver, with an empty profile and without animations."""

import contextlib
import os
import shutil
import subprocess

import pytest
from selenium import webdriver

from scripts.fetch_tools import tool


def program(package, *names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(
        f"{names[0]} is not on PATH: install Debian's package {package}.", pytrace=False
    )


@contextlib.contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en")
    options.set_preference("ui.prefersReducedMotion", 1)
    options.set_preference("network.proxy.type", 0)
    service = webdriver.FirefoxService(
        str(tool("geckodriver")), log_output=str(folder / "driver.log"), env=_environment(folder)
    )
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextlib.contextmanager
def webkit(folder):
    path = program("webkit2gtk-driver", "WebKitWebDriver")
    (folder / ".config/gtk-3.0").mkdir(parents=True)
    (folder / ".config/gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations = false\n")
    with _display() as display:
        environment = _environment(folder) | {"DISPLAY": display}
        # There is no graphics card. Imitating one is slow, but WebKit takes no screenshot without it.
        if not os.environ.get("SCREENSHOTS"):
            environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
        service = webdriver.WebKitGTKService(path, log_output=str(folder / "driver.log"), env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@contextlib.contextmanager
def _display():
    """Run an X server that draws into memory, since WebKitGTK has no headless mode."""
    command = [program("xvfb", "Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def _environment(folder):
    return {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8"}
