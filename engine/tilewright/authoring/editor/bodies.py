"""The squares that a sketch's entities fill. A map names each at its top left alone."""

from collections.abc import Iterable

from tilewright.authoring.editor.level import Level
from tilewright.authoring.editor.sketch import Brush
from tilewright.coordinates import ONE_SQUARE, Size, Square, covered
from tilewright.mods.checks.room import may_cover
from tilewright.mods.schema.areas import LegendEntry
from tilewright.mods.schema.things import EntityDef, Side


class Bodies:
    def __init__(self, level: Level) -> None:
        self._sketch, self._definitions = level.sketch, level.content.catalog.entity
        self._tiles = level.content.catalog.tile
        self._player = self._definitions.get(level.scenario.player)

    def _of(self, entry: LegendEntry) -> EntityDef | None:
        return self._player if entry.player else self._definitions.get(entry.entity or "")

    def _of_brush(self, brush: Brush) -> EntityDef | None:
        if brush.kind == "player":
            return self._player
        return self._definitions.get(brush.name) if brush.kind == "entity" else self._of(brush.square)

    def size_of(self, brush: Brush) -> Size:
        body = self._of_brush(brush)
        return body.size if body else ONE_SQUARE

    def size_at(self, square: Square) -> Size:
        body = self._of(self._sketch.at(square))
        return body.size if body else ONE_SQUARE

    def large(self) -> dict[Square, EntityDef]:
        """By their top left."""
        bodies = enumerate(map(self._of, self._sketch.entries))
        large = {number: body for number, body in bodies if body and body.size != ONE_SQUARE}
        rows = enumerate(self._sketch.rows if large else ())
        return {
            (x, y): large[number]
            for y, row in rows
            if not large.keys().isdisjoint(row)
            for x, number in enumerate(row)
            if number in large
        }

    def owner_of(self, square: Square) -> Square:
        """Where the map names the topmost entity on a square. With none, the square itself."""
        over = {at: body for at, body in self.large().items() if square in covered(*at, body.size)}
        if self._sketch.contains(square) and (own := self._of(self._sketch.at(square))):
            over = {square: own, **over}
        return max(over, key=lambda at: over[at].solid, default=square)

    def with_room(self, squares: Iterable[Square], brush: Brush) -> list[Square]:
        """Those that the brush can paint in turn, on the map, and if solid, clear of walls and others."""
        body, sketch = self._of_brush(brush), self._sketch
        if body is None:
            return list(squares)
        moving = sketch.player if brush.kind == "player" else None
        solid = {at: one for at, one in self.large().items() if one.solid and at != moving}
        owners = {square: at for at, one in solid.items() for square in covered(*at, one.size)}

        def is_taken(square: Square, by_all_but: Square) -> bool:
            own = None if square in (by_all_but, moving) else self._of(sketch.at(square))
            return bool(own and own.solid) or owners.get(square, by_all_but) != by_all_but

        def covers_a_wall(at: Square, others: list[Square]) -> bool:
            own = self._tiles.get(
                (sketch.at(at) if brush.kind == "player" else brush.applied(sketch.at(at))).tile
            )
            return not all(may_cover(body, self._tiles.get(sketch.at(one).tile), own) for one in others)

        chosen = []
        for at in squares:
            filled = covered(*at, body.size)
            if not (sketch.contains(at) and sketch.contains(filled[-1])):
                continue
            if not (
                body.solid
                and (any(is_taken(square, at) for square in filled) or covers_a_wall(at, filled[1:]))
            ):
                chosen.append(at)
                owners |= dict.fromkeys(filled if brush.kind != "player" else (), at)
        return chosen

    def can_resize(self, side: Side, amount: int) -> bool:
        """Never so that any of the player is cut off."""
        sketch, player = self._sketch, self._sketch.player
        if player and amount < 0 and side in ("right", "bottom"):
            axis = side == "bottom"
            if player[axis] + self.size_at(player)[axis] > (sketch.width, sketch.height)[axis] + amount:
                return False
        return sketch.can_resize(side, amount)

    def resize(self, side: Side, amount: int, ground: str) -> None:
        """An entity that loses any of its squares goes whole."""
        sketch = self._sketch
        sketch.resize(side, amount, ground)
        cut = [at for at, body in self.large().items() if not sketch.contains(covered(*at, body.size)[-1])]
        sketch.erase([at for at in cut if amount < 0 and sketch.at(at).entity], ground)
