"""What the window's thread tells the audio's."""

from typing import NamedTuple

from tilewright.mods.catalog import Catalog

MUSIC_SHARE = 0.4
"""Of the device's full height, at most."""


class Wishes(NamedTuple):
    catalog: Catalog
    music: str | None
    volume: float
    music_volume: float
    """Both from 0 to 1. The second is a share of the first."""
