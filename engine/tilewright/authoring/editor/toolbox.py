"""What pressing, dragging and letting go do to a sketch."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import Literal

from tilewright.authoring.editor import shapes
from tilewright.authoring.editor.bodies import Bodies
from tilewright.authoring.editor.level import Level
from tilewright.authoring.editor.sketch import Brush
from tilewright.coordinates import Square, covered
from tilewright.mods.catalog import Catalog
from tilewright.mods.schema.areas import VOID
from tilewright.mods.schema.things import TileDef

Tool = Literal["paint", "rectangle", "outline", "fill", "erase", "pick", "player", "note", "pan"]
_USES_BRUSH = ("paint", "rectangle", "outline", "fill")


class Toolbox:
    def __init__(self, level: Level) -> None:
        self._level = level
        self.bodies = Bodies(level)
        self.tool: Tool = "paint"
        walls = (tile.id for tile in _commonest_tiles(level.content.catalog, level) if not tile.walkable)
        self.brush = Brush("tile", next((name for name in walls if name != VOID), "core:wall"))
        self.start: Square | None = None
        """Where the stroke in progress began."""
        self._last: Square = (0, 0)
        self._erased: set[Square] = set()
        self._ground = ""

    @property
    def uses_brush(self) -> bool:
        return self.tool in _USES_BRUSH

    def choose(self, brush: Brush) -> None:
        if brush.kind == "player":
            self.tool = "player"
        else:
            self.brush, self.tool = brush, self.tool if self.uses_brush else "paint"

    @property
    def painted(self) -> Brush:
        return Brush("player") if self.tool == "player" else self.brush

    def pick(self, square: Square) -> None:
        self.choose(self._level.sketch.picked(self.bodies.owner_of(square)))

    def lacks_room(self, square: Square) -> bool:
        """Whether a click here would paint nothing, because its entity does not fit."""
        is_painting = self.start is None and self.tool in ("paint", "player")
        return is_painting and not self.bodies.with_room([square], self.painted)

    def press(self, square: Square) -> None:
        sketch = self._level.sketch
        self.release()
        if self.tool == "note" or (self.tool in ("fill", "pick") and not sketch.contains(square)):
            return
        if self.tool == "pick":
            self.pick(square)
        elif self.tool == "fill":
            self._paint(sorted(sketch.region(square)))
            sketch.commit()
        else:
            self.start = self._last = square
            self._erased, self._ground = set(), ground_of(self._level.content.catalog, self._level)
            self.drag(square)

    def drag(self, square: Square) -> None:
        sketch = self._level.sketch
        if self.start is None:
            return
        stroke, self._last = shapes.line(self._last, square), square
        if self.tool in ("rectangle", "outline"):
            sketch.take_back()
            corners = (sketch.nearest(each) for each in (self.start, square))
            if sketch.contains(self.start) or square != self.start:
                self._paint(shapes.rectangle(next(corners), next(corners), self.tool == "outline"))
        elif self.tool == "erase":
            for each in filter(sketch.contains, stroke):
                self._erase(each)
        elif self.tool != "pan":
            self._paint(stroke)

    def _paint(self, squares: Iterable[Square]) -> None:
        self._level.sketch.paint(self.bodies.with_room(squares, self.painted), self.painted)

    def _erase(self, square: Square) -> None:
        """Once a stroke. A large entity is the top layer of all its squares."""
        if square not in self._erased:
            sketch, owner = self._level.sketch, self.bodies.owner_of(square)
            has_entity = bool(sketch.at(owner).entity)
            self._erased.update(covered(*owner, self.bodies.size_at(owner)) if has_entity else [square])
            sketch.erase([owner if has_entity else square], self._ground)

    def release(self) -> None:
        self._level.sketch.commit()
        self.start = None

    def cancel(self) -> None:
        self._level.sketch.take_back()
        self.start = None


def _commonest_tiles(catalog: Catalog, level: Level) -> list[TileDef]:
    counts: Counter[str] = Counter()
    for number, times in Counter(chain.from_iterable(level.sketch.rows)).items():
        counts[level.sketch.entries[number].tile] += times
    return [catalog.tile[name] for name, _ in counts.most_common() if name in catalog.tile]


def ground_of(catalog: Catalog, level: Level) -> str:
    """What erasing leaves, and what is drawn beneath overlay tiles."""
    if level.area.ground in catalog.tile:
        return level.area.ground
    common = _commonest_tiles(catalog, level)
    return next(
        (tile.id for tile in common if tile.walkable and tile.sprite and not tile.overlay), "core:floor"
    )
