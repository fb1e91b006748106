"""What lies on a square: pieces of pictures, and what their tiles and objects say."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from tilewright.authoring.tiled.tilesets import TileKind

Tint = tuple[float, ...]


class Piece(NamedTuple):
    """A tile's picture, placed in pixels from the top left of one square that it touches."""

    kind: TileKind
    left: int
    top: int
    width: int
    height: int
    quarter_turns: int
    tint: Tint


@dataclass(frozen=True, eq=False)
class Stamp:
    """What a tile or an object says about a square. The same tile on the same layer is the same stamp."""

    class_name: str
    properties: dict[str, Any]
    source: str
    """Words by which the author can find it."""
    label: str = ""
    is_object: bool = False
    kind: TileKind | None = None
    is_solid: bool = False
    is_shape: bool = False
    """Neither a point nor a picture."""


class Laid(NamedTuple):
    stamp: Stamp
    piece: Piece | None
    is_anchor: bool
    """False where a picture only overhangs, or where an object's middle is elsewhere."""
    is_covered: bool = True
    """False where a picture only overhangs."""
    is_corner: bool = False
    """Whether it is the top left of the squares that it is drawn over, where a large entity stands."""
