"""Checks that text can be read in a pack's colours, by the contrast ratio of WCAG 2."""

from collections.abc import Mapping

from quizkeep.pack.folder import PackFolder
from quizkeep.pack.manifest import FILE
from quizkeep.pack.shades import linear

GOOD_CONTRAST = 4.5
LEAST_CONTRAST = 3
# The pages put each light colour on the dark one, or the dark one on it.
_LIGHT_AND_DARK = (
    *(("card", "background"), ("accent", "background")),
    *(("card", "ink"), ("accent", "ink"), ("card", "right"), ("card", "wrong")),
)


def check_contrast(folder: PackFolder, colours: Mapping[str, str]) -> None:
    for light, dark in _LIGHT_AND_DARK:
        ratio = (_luminance(colours[light]) + 0.05) / (_luminance(colours[dark]) + 0.05)
        key = f"colours.{light}, colours.{dark}"
        if ratio < 1:
            folder.fault(FILE, key, f"{light} must be a light colour, and {dark} a dark one")
        elif ratio < GOOD_CONTRAST:
            report = folder.fault if ratio < LEAST_CONTRAST else folder.warn
            advice = f"make {light} lighter or {dark} darker"
            report(FILE, key, f"have a contrast of {ratio:.2f}, and text needs {GOOD_CONTRAST}: {advice}")


def _luminance(colour: str) -> float:
    red, green, blue = map(linear, bytes.fromhex(colour[1:]))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
