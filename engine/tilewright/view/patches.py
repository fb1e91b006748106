"""How tiles look together, by their definitions alone: joined up and varied, a patch of an area at a time."""

from collections.abc import Mapping
from typing import NamedTuple
from zlib import crc32

from tilewright.coordinates import Box
from tilewright.mods.catalog import Catalog
from tilewright.mods.schema.areas import VOID
from tilewright.mods.schema.things import Side, TileDef
from tilewright.rules.space import tiles
from tilewright.view.scene import Layer, Look, SquareView
from tilewright.view.surfaces import GROUND_REACH, fringes_of, stands, surfaces_of
from tilewright.world.area import Area

MARGIN = GROUND_REACH + 2
"""How far away a tile can change the look of another."""
UNKNOWN = SquareView(Look("", "", "", " ", "#000000", ()), (), None, False, False, False, False)
"""A square that has never been seen."""


class Patch(NamedTuple):
    """All that the looks of some squares follow from."""

    inner: Box
    outer: Box
    """With the margin."""
    types: list[str | None]
    """Of `outer`, in reading order. None where the player does not know."""
    variations: Mapping[int, str]
    """The fixed ones, by the area's index."""
    ground: str


class Plain(NamedTuple):
    """For each square of a patch's `inner`."""

    views: list[SquareView]
    fringes: list[tuple[str, ...]]
    """They lie over whatever a script draws."""


def ground_of(catalog: Catalog, area: Area, types: set[str]) -> str:
    """What is drawn beneath those of these types that stand on something."""
    definitions = catalog.tile
    if area.ground in definitions:
        return area.ground
    if not any(stands(definitions[type]) for type in types):
        return VOID
    present = (definitions[type] for type in area.census.types)
    flat = {tile.id for tile in present if tile.walkable and tile.sprite and not tile.overlay}
    return area.census.commonest(flat) or VOID


def plain_views(catalog: Catalog, area: Area, patch: Patch) -> Plain:
    key = Plain, patch.inner
    made_from, plain = area.census.memos.get(key, (None, None))
    if made_from != patch:
        plain = _Painter(catalog, area, patch).views()
        area.census.memos[key] = patch, plain
    assert isinstance(plain, Plain)
    return plain


class _Painter:
    def __init__(self, catalog: Catalog, area: Area, patch: Patch) -> None:
        self._definitions, self._area, self._patch = catalog.tile, area, patch
        self._width = len(patch.outer.columns)
        types = [type or VOID for type in patch.types]
        self._surfaces = surfaces_of(catalog, types, self._width, patch.ground)
        self._fringes = fringes_of(catalog, self._surfaces, self._width)
        self._alike: dict[object, SquareView] = area.census.memos.setdefault(SquareView, {})
        self._joined: dict[str, set[str]] = {}
        self._present = {*types, *self._surfaces}

    def views(self) -> Plain:
        patch, definitions, area = self._patch, self._definitions, self._area
        plain, place = Plain([], []), crc32(str(area.place).encode())
        for y in patch.inner.rows:
            start = (y - patch.outer.rows.start) * self._width - patch.outer.columns.start
            for x in patch.inner.columns:
                at, index = start + x, y * area.width + x
                if (type := patch.types[at]) is None:
                    plain.views.append(UNKNOWN)
                    plain.fringes.append(())
                    continue
                definition, surface = definitions[type], definitions[self._surfaces[at]]
                roll = crc32(b"%d" % index, place) >> 8
                sprite = _varied(definition, roll)
                if definition.variations:
                    variation = patch.variations.get(index) or self._variation(definition, at, x, y)
                    sprite = definition.variations.get(variation, sprite)
                own = (sprite, *self._borders(definition, at, x, y)) if definition.borders else (sprite,)
                under: tuple[str | None, ...] = ()
                over = self._fringes[at] if sprite and surface is definition else ()
                if surface is not definition:
                    edges = self._borders(surface, at, x, y)
                    under = (_varied(surface, roll >> 8), *edges, *self._fringes[at])
                key = (type, surface.id, own, over, under)
                view = self._alike.get(key)
                if view is None:
                    view = self._alike[key] = _view(definition, surface, (*own, *over), under)
                plain.views.append(view)
                plain.fringes.append(over)
        return plain

    def _joined_by(self, definition: TileDef) -> set[str]:
        if definition.id not in self._joined:
            found = {type for type in self._present if tiles.joins(definition, self._definitions[type])}
            self._joined[definition.id] = found
        return self._joined[definition.id]

    def _beside(self, at: int, x: int, y: int) -> list[tuple[Side, int]]:
        """Without the sides that lie off the board, or that the player does not know."""
        width, height, types = self._area.width, self._area.height, self._patch.types
        return [
            (side, beside)
            for side, (dx, dy) in tiles.SIDES.items()
            if 0 <= x + dx < width and 0 <= y + dy < height and types[beside := at + dy * self._width + dx]
        ]

    def _variation(self, definition: TileDef, at: int, x: int, y: int) -> str:
        joined, types = self._joined_by(definition), self._patch.types
        return definition.variation or tiles.variation_for(
            side for side, beside in self._beside(at, x, y) if types[beside] in joined
        )

    def _borders(self, definition: TileDef, at: int, x: int, y: int) -> list[str]:
        if not (borders := definition.borders):
            return []
        joined, types = self._joined_by(definition), self._patch.types
        return [
            borders[side]
            for side, beside in self._beside(at, x, y)
            if side in borders and types[beside] not in joined and self._surfaces[beside] not in joined
        ]


def _view(
    tile: TileDef, surface: TileDef, sprites: tuple[str | None, ...], under: tuple[str | None, ...]
) -> SquareView:
    return SquareView(
        look=Look(tile.id, tile.title, tile.description, tile.glyph, tile.color, layers_of(sprites)),
        ground=layers_of(under),
        background=tile.background or (surface.background if any(under) else None),
        is_walkable=tile.walkable,
        is_hazard=tile.hazard,
        is_visible=True,
        is_link=False,
    )


def layers_of(sprites: tuple[str | None, ...]) -> tuple[Layer, ...]:
    return tuple([Layer(name) for name in sprites if name])


def _varied(definition: TileDef, roll: int) -> str | None:
    """Its own sprite on two squares in three, so that the alternates stay rare."""
    if definition.alternates and roll % 3 == 0:
        return definition.alternates[roll // 3 % len(definition.alternates)]
    return definition.sprite
