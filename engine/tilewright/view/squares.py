"""The squares of a scene. Those of a large area are worked out only when they are asked for."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from tilewright.coordinates import Box
from tilewright.rules.play import Play
from tilewright.view import looks, patches, sightings
from tilewright.view.outlook import Outlook
from tilewright.view.scene import Layer, Look, SquareView, is_small
from tilewright.world.area import Area, TileCache
from tilewright.world.memory import NO_MEMORY, Sighting

T = TypeVar("T")
_PATCH_SIDE = 16
_GROUNDWORK = TileCache[object, tuple[patches.Plain, set[int]]]()


def square_views(play: Play, area: Area, outlook: Outlook | None = None) -> Sequence[Sequence[SquareView]]:
    """Indexed `[y][x]`. Without an outlook, nothing is hidden."""
    if not is_small(area):
        return _Rows(play, area, outlook)
    views, width = _Part(play, area, outlook, Box.of(area)).all(), area.width
    return tuple([tuple(views[start : start + width]) for start in range(0, len(views), width)])


class _Part:
    """The squares of a box. Their scripts are asked one square at a time."""

    def __init__(self, play: Play, area: Area, outlook: Outlook | None, box: Box) -> None:
        self._play, self._area, self._outlook, self._box = play, area, outlook, box
        self._memos: dict[object, SquareView] = area.census.memos.setdefault(_Part, {})
        outer = box.grown(patches.MARGIN, area)
        visible = self._visible = outlook.visible_in(outer) if outlook and outlook.hides else None
        self._recalled: dict[int, Sighting] = {}
        """By the area's index."""
        # With vision, the player's knowledge counts too, and that changes without any tile changing.
        known = {} if outlook and outlook.has_vision else _GROUNDWORK.of(area)
        key = box, play.hooks.index.skipped, play.world.player.type
        self._plain, asked = known.get(key) or known.setdefault(key, self._groundwork(outer))
        self._asked, self._views, self._indexes = asked, list(self._plain.views), box.indexes(area)
        self._unsettled = {box.place_of(tile.x, tile.y) for tile in area.details_in(box) if tile.link} | asked
        """The places in the box whose views are not yet those that they will show."""
        if visible:
            self._unsettled.update([at for at, index in enumerate(self._indexes) if not visible[index]])

    def _groundwork(self, outer: Box) -> tuple[patches.Plain, set[int]]:
        """The plain views, and the places of those whose definitions do not say all."""
        patch = self._patch(outer)
        plain = patches.plain_views(self._play.catalog, self._area, patch)
        asked = sightings.asked_types(self._play, {type for type in set(patch.types) if type})
        return plain, {at for at, view in enumerate(plain.views if asked else ()) if view.look.type in asked}

    def _patch(self, outer: Box) -> patches.Patch:
        area, catalog, visible, outlook = self._area, self._play.catalog, self._visible, self._outlook
        types: list[str | None] = []
        for y in outer.rows:
            start = y * area.width + outer.columns.start
            row: list[Any] = area.tiles[start : start + len(outer.columns)]
            if visible and outlook and outlook.has_vision:
                for at, sighting in enumerate((outlook.memory or NO_MEMORY).row(y, outer.columns)):
                    if not visible[start + at]:
                        row[at] = sighting and sighting.tile
                        if sighting:
                            self._recalled[start + at] = sighting
            types += row
        present = {type for type in set(types) if type}
        variations = {}
        if any(catalog.tile[type].variations for type in present):
            fixed = {tile.index: tile for tile in area.details_in(self._box)} | self._recalled
            variations = {index: one.variation for index, one in fixed.items() if one.variation}
        return patches.Patch(self._box, outer, types, variations, patches.ground_of(catalog, area, present))

    def at(self, x: int, y: int) -> SquareView:
        at = self._box.place_of(x, y)
        if at in self._unsettled:
            self._unsettled.remove(at)
            self._views[at] = self._settled(at)
        return self._views[at]

    def all(self) -> list[SquareView]:
        for at in sorted(self._unsettled):
            self._views[at] = self._settled(at)
        self._unsettled.clear()
        return self._views

    def _settled(self, at: int) -> SquareView:
        view, index, outlook = self._views[at], self._indexes[at], self._outlook
        if view is patches.UNKNOWN:
            return view
        is_visible, sighting = not self._visible or bool(self._visible[index]), self._recalled.get(index)
        is_remembered = sighting is not None
        if not is_remembered and (outlook is None or outlook.is_current):
            tile = self._area.details.get(index)
            if at in self._asked or (tile and tile.link):
                sighting = sightings.sighting_of(self._play, self._area, index)
        if sighting and (sighting.description or sighting.layers):
            # Scripts may give these without end, so they are not kept.
            return self._changed(at, sighting, is_visible, is_remembered)
        # The area keeps each plain view for good, so its id cannot pass to another.
        key = id(view), sighting, is_visible, is_remembered
        return self._memos.get(key) or self._memos.setdefault(
            key, self._changed(at, sighting or Sighting(view.look.type), is_visible, is_remembered)
        )

    def _changed(self, at: int, seen: Sighting, is_visible: bool, is_remembered: bool) -> SquareView:
        view, catalog = self._plain.views[at], self._play.catalog
        look, layers = view.look, view.look.layers
        # A remembered sprite may have gone with its mod.
        if seen.layers is not None and all(layer.sprite in catalog.sprite for layer in seen.layers):
            layers = tuple([Layer(*layer) for layer in seen.layers])
            layers += patches.layers_of(self._plain.fringes[at]) if layers else ()
        told, glyph = (
            seen.description.simplest if seen.description else look.description,
            seen.glyph or look.glyph,
        )
        return SquareView(
            Look(look.type, look.name, told, glyph, look.color, layers),
            view.ground,
            view.background,
            view.is_walkable if seen.is_walkable is None else seen.is_walkable,
            view.is_hazard,
            is_visible,
            seen.is_link,
            is_remembered,
            looks.plain_look(catalog.item[seen.item]) if seen.item else None,
        )


class _Lazy(Sequence[T]):
    """It behaves as a tuple of `_length` things, each given by `_at`."""

    _length: int

    def _at(self, index: int) -> T:
        raise NotImplementedError

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: Any) -> Any:
        found = range(self._length)[index]
        return self._at(found) if isinstance(found, int) else tuple(map(self._at, found))

    def __iter__(self) -> Iterator[T]:
        return map(self._at, range(self._length))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | _Lazy) and tuple(self) == tuple(other)


class _Rows(_Lazy[Sequence[SquareView]]):
    def __init__(self, play: Play, area: Area, outlook: Outlook | None) -> None:
        self._play, self._area, self._outlook, self._length = play, area, outlook, area.height
        self._parts: dict[tuple[int, int], _Part] = {}

    def _at(self, index: int) -> Sequence[SquareView]:
        return _Row(self, index, self._area.width)

    def square(self, x: int, y: int) -> SquareView:
        left, top = corner = x - x % _PATCH_SIDE, y - y % _PATCH_SIDE
        part = self._parts.get(corner)
        if part is None:
            box = Box(range(left, left + _PATCH_SIDE), range(top, top + _PATCH_SIDE)).grown(0, self._area)
            part = self._parts[corner] = _Part(self._play, self._area, self._outlook, box)
        return part.at(x, y)


class _Row(_Lazy[SquareView]):
    def __init__(self, rows: _Rows, y: int, width: int) -> None:
        self._rows, self._y, self._length = rows, y, width

    def _at(self, index: int) -> SquareView:
        return self._rows.square(index, self._y)
