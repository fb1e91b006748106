"""What lies flat on each square of a map, and how it spills onto its neighbours.

A map is a list of tile names in reading order, and its width.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from tilewright.coordinates import indexes_beside
from tilewright.mods.catalog import Catalog
from tilewright.mods.pictures import fringe_name
from tilewright.mods.schema.things import TileDef
from tilewright.rules.space.tiles import joins

# How many overlay tiles deep a neighbouring ground spreads. Beyond that, the area's own is drawn.
GROUND_REACH = 3


def surfaces_of(catalog: Catalog, types: Sequence[str], width: int, ground: str) -> list[str]:
    """Each square's own tile or, for an overlay, the tile that is drawn beneath it."""
    definitions, present, height = catalog.tile, set(types), len(types) // width
    standing = {type for type in present if stands(definitions[type])}
    surfaces = list(types)
    unsettled = []
    for index in (index for index, type in enumerate(types) if type in standing):
        definition = definitions[types[index]]
        # Those to the left and right come first, since walls mostly run across.
        indexes = sorted(indexes_beside(width, height, index), key=lambda each: each % width == index % width)
        beside = [types[each] for each in indexes if types[each] not in standing]
        around = [type for type in beside if beside.count(type) >= 3 and _bears(definitions[type])]
        if definition.set_in:
            surfaces[index] = _host(definitions[definition.set_in], (definitions[type] for type in beside))
        elif around and not definition.walkable:
            surfaces[index] = around[0]
        else:
            unsettled.append(index)
    # Only the `ground` of some biome or area spreads, or trees would stand on the road that they line.
    named = {each.ground for each in catalog.biome.values()} | {each.ground for each in catalog.area.values()}
    grounds = ((named & present) - standing) | {ground}
    for _ in range(GROUND_REACH if len(grounds) > 1 else 0):
        settled = {}
        for index in unsettled:
            votes = [surfaces[each] for each in indexes_beside(width, height, index)]
            ranking = [(votes.count(vote), vote == ground, vote) for vote in votes if vote in grounds]
            if ranking:
                settled[index] = max(ranking)[-1]
        for index, surface in settled.items():
            surfaces[index] = surface
        unsettled = [index for index in unsettled if index not in settled]
    for index in unsettled:
        surfaces[index] = ground
    return surfaces


def stands(definition: TileDef) -> bool:
    return definition.overlay if definition.sprite else definition.overlay or definition.glyph != " "


def _bears(definition: TileDef) -> bool:
    return definition.walkable and definition.fringe_rank > 0


def _host(usual: TileDef, beside: Iterator[TileDef]) -> str:
    alike = (tile for tile in beside if joins(usual, tile) and tile.walkable == usual.walkable)
    return next((tile for tile in alike if tile.sprite), usual).id


def fringes_of(catalog: Catalog, surfaces: Sequence[str], width: int) -> list[tuple[str, ...]]:
    """For each square, the sprites that its neighbours lay on it, lowest first."""
    tiles = (catalog.tile[name] for name in set(surfaces))
    ranks = {tile.id: tile.fringe_rank for tile in tiles if tile.fringe_rank}
    if len(ranks) < 2:
        return [()] * len(surfaces)

    @cache
    def spilt(block: tuple[str, ...]) -> tuple[str, ...]:
        own = ranks.get(block[4])
        higher = sorted({(ranks[name], name) for name in block if own and ranks.get(name, 0) > own})
        return tuple(
            fringe_name(fringe, [each == name for each in block])
            for _, name in higher
            if (fringe := catalog.tile[name].fringe)
        )

    # The edges are repeated outwards, as if the land went on as it is.
    rows = [surfaces[start : start + width] for start in range(0, len(surfaces), width)]
    shifted = [([row[0], *row[:-1]], row, [*row[1:], row[-1]]) for row in (rows[0], *rows, rows[-1])]
    return [
        spilt(block)
        for y in range(len(rows))
        for block in zip(*shifted[y], *shifted[y + 1], *shifted[y + 2], strict=True)
    ]
