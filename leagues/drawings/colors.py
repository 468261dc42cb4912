"""The shades that a league's color is shown in, so that words can be read in it and on it, whatever it is."""

import colorsys
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

BLACK, WHITE = "#000000", "#ffffff"
SITE_GREEN = "#0d3b25"
LEAST_CONTRAST = 4.8
"""WCAG asks for 4.5."""
# `--surface` and `--surface-2` of tokens.css. Of the site's backgrounds, the second is the nearest to its text.
LIGHT_SURFACES = "#ffffff", "#eeebe3"
DARK_SURFACES = "#1d2320", "#28302b"


class Accents(NamedTuple):
    accent: str
    """For words and buttons on the page."""
    hover: str
    on_accent: str
    soft: str
    """A background for the page's own words."""


class Palette(NamedTuple):
    color: str
    on_color: str
    light: Accents
    dark: Accents


@lru_cache(maxsize=256)
def palette(color: str) -> Palette:
    """`color` is `#rrggbb`, or blank for the site's own."""
    color = color or SITE_GREEN
    on_color = max(WHITE, BLACK, key=lambda ink: contrast(ink, color))
    return Palette(
        color, on_color, _accents(color, LIGHT_SURFACES, BLACK, WHITE), _accents(color, DARK_SURFACES, WHITE, BLACK)
    )


def contrast(one: str, other: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _accents(color: str, surfaces: tuple[str, str], ink: str, paper: str) -> Accents:
    soft = _mix(surfaces[0], color, 0.12)
    hue, lightness, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in _channels(color)))
    levels = (lightness + (_luminance(ink) - lightness) * step / 50 for step in range(51))
    shades = (_code(255 * part for part in colorsys.hls_to_rgb(hue, level, saturation)) for level in levels)
    accent = next(
        shade for shade in shades if all(contrast(shade, behind) >= LEAST_CONTRAST for behind in (soft, *surfaces))
    )
    return Accents(accent, _mix(accent, ink, 0.2), paper, soft)


def _channels(color: str) -> bytes:
    return bytes.fromhex(color.removeprefix("#"))


def _code(channels: Iterable[float]) -> str:
    return "#" + bytes(map(round, channels)).hex()


def _mix(color: str, other: str, share: float) -> str:
    pairs = zip(_channels(color), _channels(other), strict=True)
    return _code(own + (theirs - own) * share for own, theirs in pairs)


def _luminance(color: str) -> float:
    levels = (channel / 255 for channel in _channels(color))
    red, green, blue = (level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4 for level in levels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
