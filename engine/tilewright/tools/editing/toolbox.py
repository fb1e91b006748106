"""What pressing, dragging and letting go do to a draft."""

from collections import Counter
from itertools import chain
from typing import Literal

from tilewright.content.catalog import Catalog
from tilewright.content.definitions.areas import VOID
from tilewright.content.definitions.things import TileDef
from tilewright.coordinates import Square
from tilewright.tools.editing import shapes
from tilewright.tools.editing.draft import Brush
from tilewright.tools.editing.level import Level

Tool = Literal["paint", "rectangle", "outline", "fill", "erase", "pick", "player", "pan"]
_USES_BRUSH = ("paint", "rectangle", "outline", "fill")


class Toolbox:
    def __init__(self, level: Level) -> None:
        self._level = level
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

    def press(self, square: Square) -> None:
        draft = self._level.draft
        self.release()
        if self.tool in ("fill", "pick") and not draft.contains(square):
            return
        if self.tool == "pick":
            self.choose(draft.picked(square))
        elif self.tool == "fill":
            draft.paint(draft.region(square), self.brush)
            draft.commit()
        else:
            self.start = self._last = square
            self._erased, self._ground = set(), ground_of(self._level.content.catalog, self._level)
            self.drag(square)

    def drag(self, square: Square) -> None:
        draft = self._level.draft
        if self.start is None:
            return
        stroke, self._last = shapes.line(self._last, square), square
        if self.tool in ("rectangle", "outline"):
            draft.take_back()
            corners = (draft.nearest(each) for each in (self.start, square))
            if draft.contains(self.start) or square != self.start:
                draft.paint(
                    shapes.rectangle(next(corners), next(corners), self.tool == "outline"), self.brush
                )
        elif self.tool == "erase":
            draft.erase(set(stroke) - self._erased, self._ground)
            self._erased.update(stroke)
        elif self.tool != "pan":
            draft.paint(stroke, Brush("player") if self.tool == "player" else self.brush)

    def release(self) -> None:
        self._level.draft.commit()
        self.start = None

    def cancel(self) -> None:
        self._level.draft.take_back()
        self.start = None


def _commonest_tiles(catalog: Catalog, level: Level) -> list[TileDef]:
    counts: Counter[str] = Counter()
    for number, times in Counter(chain.from_iterable(level.draft.rows)).items():
        counts[level.draft.entries[number].tile] += times
    return [catalog.tile[name] for name, _ in counts.most_common() if name in catalog.tile]


def ground_of(catalog: Catalog, level: Level) -> str:
    """What erasing leaves, and what is drawn beneath overlay tiles."""
    if level.area.ground in catalog.tile:
        return level.area.ground
    common = _commonest_tiles(catalog, level)
    return next(
        (tile.id for tile in common if tile.walkable and tile.sprite and not tile.overlay), "core:floor"
    )
