"""How an exported game presents itself: its name, its cover and its icon."""

from dataclasses import dataclass

from PIL import Image, ImageDraw

from tilewright import paths
from tilewright.mods.catalog import Catalog
from tilewright.mods.pictures import scaled, sprite_frames

ICON, LOGO = "core:icon", "core:title_logo"


@dataclass(frozen=True)
class Marquee:
    mod: str
    name: str
    motto: str
    has_logo: bool
    """Whether a mod has redrawn Tilewright's."""
    cover: str | None
    mascot: str | None
    """The sprite that its icon is made of, unless a mod has redrawn Tilewright's."""


def marquee_of(catalog: Catalog, mod: str) -> Marquee:
    listed = [scenario for scenario in catalog.scenario.values() if not scenario.hidden]
    games = sorted([one for one in listed if one.mod == mod] or listed, key=lambda one: one.order)
    players = (catalog.entity[one.player].sprite for one in games)
    return Marquee(
        mod,
        catalog.mods[mod].name,
        catalog.mods[mod].description,
        has_logo=("sprite", LOGO) in catalog.origins.patches,
        cover=next((one.cover for one in games if one.cover), None),
        mascot=None if ("sprite", ICON) in catalog.origins.patches else next(filter(None, players), None),
    )


def own_marquee(catalog: Catalog) -> Marquee | None:
    """None in Tilewright itself."""
    mod = paths.own_game()
    return marquee_of(catalog, mod) if mod is not None and mod in catalog.mods else None


def icon_picture(catalog: Catalog, game: Marquee | None, side: int) -> Image.Image:
    mascot = game.mascot if game else None
    icon, sprite = Image.new("RGBA", (side, side)), sprite_frames(catalog, mascot or ICON)[0]
    if mascot:
        # A tile for it to stand on, so that it shows on any desktop.
        tile = Image.new("RGBA", (16, 16))
        pen = ImageDraw.Draw(tile)
        pen.rounded_rectangle((0, 0, 15, 15), 2, "#25397a", "#1a1626")
        pen.rectangle((1, 2, 14, 12), "#2f66b8")
        pen.line((2, 1, 13, 1), "#4a94dc")
        icon = tile.resize(icon.size, Image.Resampling.NEAREST)
    factor = side * (0.8 if mascot and side > 32 else 1) / max(sprite.size)
    sprite = scaled(sprite, int(factor) or factor)
    icon.alpha_composite(sprite, ((side - sprite.width) // 2, (side - sprite.height) // 2))
    return icon
