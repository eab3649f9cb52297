"""The built pages use nothing that Safari 15.4 is known to lack. These tests read the files, and start no browser."""

import re

import pytest

from quizkeep.gateway.app_files import service_worker
from quizkeep.gateway.pack_files import pack_files
from quizkeep.gateway.static_pages import PAGES
from quizkeep.pack import load_pack
from tests.support.old_safari import MISSING_FUNCTIONS, MISSING_SYNTAX, NOT_POLYFILLED


def built(suffix):
    texts = [path.read_text() for path in PAGES.rglob(f"*{suffix}")]
    assert texts
    return "\n".join(texts)


def uses(pattern, text):
    return [text[max(found.start() - 40, 0) : found.end() + 40] for found in re.finditer(pattern, text)]


def calls(functions, text):
    return uses("|".join(re.escape(name.rpartition("prototype")[2]) + r"\(" for name in functions), text)


@pytest.mark.parametrize("suffix", MISSING_SYNTAX)
def test_the_pages_have_no_newer_syntax(suffix):
    text = built(suffix)

    assert {
        name: found for name, pattern in MISSING_SYNTAX[suffix].items() if (found := uses(pattern, text))
    } == {}


def test_the_pages_call_no_newer_function():
    assert calls(NOT_POLYFILLED, built(".js")) == []


def test_the_offline_page_needs_no_polyfill():
    assert calls(MISSING_FUNCTIONS, service_worker(load_pack()).decode()) == []


def test_every_colour_that_is_given_an_opacity_is_in_the_theme():
    styles = built(".css") + pack_files(load_pack())["/pack/theme.css"].decode()

    assert set(re.findall(r"var\((--[\w-]+-rgb)\)", styles)) <= set(re.findall(r"(--[\w-]+):", styles))
