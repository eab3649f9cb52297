"""Derives the pages' shades from a pack's six colours.

CSS could do this, but Safari has `color-mix` only from 16.2, and correct relative colours only from 18.
"""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

Rgb = tuple[int, ...]


class _Shade(NamedTuple):
    """A change to one of the pack's colours, in the colour space OKLCH."""

    of: str
    chroma_times: float
    lightness: float | None = None
    """From 0 to 1. By default it is that of the pack's colour."""
    lighter_by: float = 0
    hue_turn_degrees: float = 0


_SHADES = {
    # The page, from dark to light.
    "depth": _Shade("background", 0.6, lighter_by=-0.09),
    "night": _Shade("background", 0.8, lighter_by=-0.044),
    "sea": _Shade("background", 1),
    "shoal": _Shade("background", 1.25, lighter_by=0.07),
    "wave": _Shade("background", 1.45, lighter_by=0.145),
    "surf": _Shade("background", 1.5, lighter_by=0.205),
    "spray": _Shade("background", 1.9, lightness=0.74),
    "mist": _Shade("background", 0.65, lightness=0.81),
    # Cards and free lands, from light to dark.
    "vellum": _Shade("card", 0.55, lightness=0.985),
    "foam": _Shade("card", 0.7, lightness=0.945),
    "parchment": _Shade("card", 1),
    "free-land": _Shade("card", 1.7, lighter_by=-0.04),
    "sand": _Shade("card", 1.85, lighter_by=-0.075),
    "crease": _Shade("card", 2, lighter_by=-0.12),
    "trim": _Shade("card", 2.25, lightness=0.7),
    "outline": _Shade("card", 2.2, lightness=0.6),
    # Borders and quiet text.
    "soil": _Shade("ink", 1.7, lightness=0.35),
    "faded": _Shade("ink", 1.7, lightness=0.455),
    # The accent, from light to dark.
    "glint": _Shade("accent", 1.1, lighter_by=0.045),
    "gold": _Shade("accent", 1),
    "brass": _Shade("accent", 0.85, lightness=0.58, hue_turn_degrees=-10),
    "bronze": _Shade("accent", 0.6, lightness=0.43, hue_turn_degrees=-10),
}
# A colour, its share, and the colour that makes up the rest.
_MIXES = {
    "pale-land": ("sand", 0.25, "parchment"),
    "sky": ("spray", 0.4, "surf"),
    "gold-tint": ("gold", 0.3, "vellum"),
    "old-gold": ("gold", 0.6, "brass"),
    "right-tint": ("right", 0.16, "vellum"),
    "right-text": ("right", 0.8, "black"),
    "right-edge": ("right", 0.65, "black"),
    "wrong-tint": ("wrong", 0.13, "vellum"),
    "wrong-text": ("wrong", 0.85, "black"),
}

# The matrices of Björn Ottosson's Oklab. LMS is the response of the eye's three kinds of cone.
_RGB_TO_LMS = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
_LMS_TO_LAB = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)
_LAB_TO_LMS = (
    (1, 0.3963377774, 0.2158037573),
    (1, -0.1055613458, -0.0638541728),
    (1, -0.0894841775, -1.2914855480),
)
_LMS_TO_RGB = (
    (4.0767416621, -3.3077115913, 0.2309699292),
    (-1.2684380046, 2.6097574011, -0.3413193965),
    (-0.0041960863, -0.7034186147, 1.7076147010),
)


def palette(colours: Mapping[str, str]) -> dict[str, Rgb]:
    """Return a pack's colours, which are given as `#rrggbb`, and all their shades."""
    known: dict[str, Rgb] = {name: tuple(bytes.fromhex(colour[1:])) for name, colour in colours.items()}
    known |= {name: _shaded(known[shade.of], shade) for name, shade in _SHADES.items()}
    sources = known | {"black": (0, 0, 0)}
    return known | {
        name: _mixed(sources[one], share, sources[other]) for name, (one, share, other) in _MIXES.items()
    }


def linear(byte: int) -> float:
    """Return the light, from 0 to 1, that a channel of sRGB stands for."""
    value = byte / 255
    return value / 12.92 if value <= 0.04045 else math.pow((value + 0.055) / 1.055, 2.4)


def _byte(light: float) -> int:
    """The inverse of `linear`. It clips what a screen cannot show."""
    light = min(max(light, 0), 1)
    return round(255 * (light * 12.92 if light <= 0.0031308 else 1.055 * math.pow(light, 1 / 2.4) - 0.055))


def _shaded(colour: Rgb, shade: _Shade) -> Rgb:
    lightness, a, b = _times(_LMS_TO_LAB, map(math.cbrt, _times(_RGB_TO_LMS, map(linear, colour))))
    lightness = min(max((shade.lightness or lightness) + shade.lighter_by, 0), 1)
    chroma = math.hypot(a, b) * shade.chroma_times
    hue = math.atan2(b, a) + math.radians(shade.hue_turn_degrees)
    roots = _times(_LAB_TO_LMS, (lightness, chroma * math.cos(hue), chroma * math.sin(hue)))
    return tuple(map(_byte, _times(_LMS_TO_RGB, (root**3 for root in roots))))


def _mixed(one: Rgb, share: float, other: Rgb) -> Rgb:
    return tuple(round(x * share + y * (1 - share)) for x, y in zip(one, other, strict=True))


def _times(matrix: Iterable[Iterable[float]], vector: Iterable[float]) -> list[float]:
    column = list(vector)
    return [sum(x * y for x, y in zip(row, column, strict=True)) for row in matrix]
