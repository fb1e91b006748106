"""What the player remembers of an area."""

from typing import NamedTuple

from tilewright.mods.schema.fields import ItemName, TileName
from tilewright.mods.text import Text
from tilewright.world.fields import Real

UNSEEN = " "


class SeenLayer(NamedTuple):
    """A sprite that a script chose."""

    sprite: str
    x: Real = 0
    y: Real = 0


class Sighting(NamedTuple):
    """A square as it was last seen. What is left out was as its definition has it."""

    tile: TileName
    variation: str | None = None
    item: ItemName | None = None
    is_link: bool = False
    is_walkable: bool | None = None
    layers: tuple[SeenLayer, ...] | None = None
    glyph: str | None = None
    description: Text | None = None


class Memory(NamedTuple):
    """A character of the palette for each square that has been seen, and a space for each other."""

    palette: dict[str, Sighting]
    rows: tuple[str, ...]
    """Without the spaces at the end of each, or the empty ones at the bottom."""

    def row(self, y: int, columns: range) -> list[Sighting | None]:
        text = self.rows[y][columns.start : columns.stop] if y < len(self.rows) else ""
        return list(map(self.palette.get, text.ljust(len(columns), UNSEEN)))


NO_MEMORY = Memory({}, ())
