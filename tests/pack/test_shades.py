"""The shades that the pages get from a pack's colours."""

import pytest

from quizkeep.pack import load_pack
from quizkeep.pack.shades import palette


@pytest.mark.parametrize("colour", ["#000000", "#ffffff", "#0000ff", "#00ff00", "#ff0000", "#10283a"])
def test_any_colour_gives_shades_that_a_screen_can_show_and_is_itself_unchanged(colour):
    shades = palette(dict.fromkeys(load_pack().colours, colour))

    assert {f"#{bytes(shades[name]).hex()}" for name in ("sea", "parchment", "gold")} == {colour}
    assert all(len(rgb) == 3 and 0 <= min(rgb) <= max(rgb) <= 255 for rgb in shades.values())


def test_the_shades_are_those_that_chromium_computes_from_the_same_formulas():
    shades = palette({**load_pack().colours, "background": "#10283a", "card": "#f7edd4", "accent": "#f4c152"})
    expected = {"depth": "06121c", "surf": "38607f", "trim": "b29c65", "glint": "ffce50", "brass": "a36e11"}

    assert {name: bytes(shades[name]).hex() for name in expected} == expected
