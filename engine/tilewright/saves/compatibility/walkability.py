"""What `isWalkable` hooks say at a save, so that an open gate stays open while its mod is missing."""

from tilewright.rules.play import Play
from tilewright.rules.space import tiles
from tilewright.world.area import Area, TileCache

AreaSquare = tuple[int, int, int]
"""An area's id, x and y."""
_FOUND = TileCache[None, tuple[object, list[tuple[str, AreaSquare]]]]()


def inverted_squares(play: Play) -> dict[str, list[AreaSquare]]:
    """By tile type, the squares whose hook says the opposite of `walkable`. Encode the world first."""
    catalog, failure_count = play.catalog, len(play.failures)
    own = catalog.mods[play.scenario.mod]
    required = {own.id, *own.depends}.difference(own.optional)
    uses = {
        ("tile", type)
        for type, tile in catalog.tile.items()
        if tile.script and tile.mod not in required and "isWalkable" in play.hooks.index[tile.script]
    }
    found: dict[str, list[AreaSquare]] = {}
    for area in play.world.areas.values() if uses else ():
        if not uses.isdisjoint(area.snapshot.uses):
            for type, square in _inverted_in(play, area, uses):
                found.setdefault(type, []).append(square)
    del play.failures[failure_count:]
    return {type: sorted(squares) for type, squares in found.items()}


def _inverted_in(play: Play, area: Area, uses: set[tuple[str, str]]) -> list[tuple[str, AreaSquare]]:
    """An area that the player has left is asked again only when it changes."""
    snapshot, found = _FOUND.of(area).get(None, (None, []))
    if snapshot is not area.snapshot or area is play.world.area:
        found = [
            (type, (area.id, index % area.width, index // area.width))
            for index, type in enumerate(area.tiles)
            if ("tile", type) in uses
            and tiles.is_walkable(play, area, index, play.world.player) != play.catalog.tile[type].walkable
        ]
        _FOUND.of(area)[None] = area.snapshot, found
    return found
