"""The interface's colours."""

from functools import lru_cache
from typing import TYPE_CHECKING

from PIL import ImageColor

if TYPE_CHECKING:
    from tilewright.view.scene import ThemeView

Color = tuple[float, float, float, float]
"""Multiplies a picture. Channels above 1 bleach it."""


@lru_cache(maxsize=1024)
def rgb(code: str) -> Color:
    red, green, blue, alpha = (*ImageColor.getrgb(code), 255)[:4]
    return red / 255, green / 255, blue / 255, alpha / 255


def faded(color: Color, opacity: float) -> Color:
    return color[0], color[1], color[2], color[3] * opacity


def mixed(one: Color, other: Color, share: float) -> Color:
    red, green, blue, alpha = (a + (b - a) * share for a, b in zip(one, other, strict=True))
    return red, green, blue, alpha


WHITE = rgb("#ffffff")
BLEACH: Color = (9, 9, 9, 1)
GREYED: Color = (0.6, 0.6, 0.7, 0.55)
"""For the picture of something that cannot be had now."""
BACKDROP = rgb("#14111f")
INK = rgb("#0d0b15")
WELL = rgb("#1a1626")
PANEL = rgb("#26223a")
EDGE = rgb("#4b4a64")
BUTTON = rgb("#3d3b58")
ACCENT = rgb("#a85a1e")
FOCUS = rgb("#2f5aa0")
TEXT = rgb("#f7edcf")
SOFT = rgb("#b4bacb")
FAINT = rgb("#878ca3")
GOLD = rgb("#ffd35c")
SKY = rgb("#8fe3f0")
RED = rgb("#f05a50")
GREEN = rgb("#aedb5c")


def theme_color(theme: "ThemeView", is_color_blind: bool) -> Color:
    return rgb(theme.safe_color if is_color_blind else theme.color)


def good_color(is_color_blind: bool) -> Color:
    return SKY if is_color_blind else GREEN


def danger_color(is_color_blind: bool) -> Color:
    return rgb("#ff4fb4") if is_color_blind else RED
