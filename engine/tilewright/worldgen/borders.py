"""Where neighbouring areas meet.

A border is agreed when the first of its two areas is made, and waits in the grid's plan for the second. So
neither what the player does to the first, nor a change of content in between, can make the two differ.
"""

from typing import NamedTuple

from tilewright.coordinates import DIRECTIONS, Direction, Square
from tilewright.mods.schema.areas import AreaDef
from tilewright.mods.schema.worlds import BiomeDef
from tilewright.mods.ways import Way, entry_at, side_of, way_past
from tilewright.rules.play import Play
from tilewright.world.area import Grid, Place
from tilewright.world.dice import Dice, seed_from
from tilewright.worldgen import atlas

Line = list[str | None]
"""For each square along a border, the walkable tile that both sides have, or None where it is closed."""
Rim = dict[int, str | None]
"""The same for all four borders of an area, by index."""

_CLOSED = "-"
_TRAIL_CHANCE = 55
_WIDEST_CLEARING = 3


class _Offer(NamedTuple):
    """What one square on the edge of a drawn area allows."""

    walkable: str | None
    replacement: str | None
    leads_in: bool


def settle_rim(play: Play, grid: Grid, x: int, y: int) -> Rim:
    """For an area that is about to be made."""
    corners = {
        (right, below): _settle_corner(play, grid, x + right, y + below)
        for right in (0, 1)
        for below in (0, 1)
    }
    rim: Rim = {}
    for dx, dy in DIRECTIONS:
        ends = [(int(dx > 0), end) if dx else (end, int(dy > 0)) for end in (0, 1)]
        line = _settle_line(play, grid, (x, y), (dx, dy), (corners[ends[0]], corners[ends[1]]))
        for index, tile in zip(side_of(grid.width, grid.height, (dx, dy)), line, strict=True):
            rim[index] = rim.get(index) or tile
    return rim


def _settle_corner(play: Play, grid: Grid, x: int, y: int) -> str | None:
    """Where four areas meet, at the top left of the one at x, y. Only a drawn area can open it."""
    key, world = f"corner {x},{y}", play.world
    around = [(x - left, y - above) for above in (0, 1) for left in (0, 1)]
    if any(Place(grid.name, *place) in world.areas for place in around):
        settled = grid.plan.get(key)
        return settled if isinstance(settled, str) and settled in play.catalog.tile else None
    offers = [
        _offer(play, drawn, (y - v) * (grid.height - 1) * grid.width + (x - u) * (grid.width - 1), 0)
        for u, v in around
        if (drawn := atlas.drawn_at(play, grid, u, v))
    ]
    tile = _common_tile(offers)
    if tile is None or not all(atlas.has_area(play, grid, *place) for place in around):
        return None
    world.journal.put(grid.plan, key, tile)
    return tile


def _settle_line(
    play: Play, grid: Grid, place: Square, direction: Direction, ends: tuple[str | None, str | None]
) -> Line:
    world, (dx, dy) = play.world, direction
    other = (place[0] + dx, place[1] + dy)
    first, second = sorted((place, other))
    key = f"{'east' if dx else 'south'} {first[0]},{first[1]}"
    length = grid.height if dx else grid.width
    if Place(grid.name, *other) in world.areas:
        written = str(grid.plan.get(key, "")).split()
        world.journal.put(grid.plan, key, None)
        line: Line = [tile if tile in play.catalog.tile else None for tile in written]
        return line if len(line) == length else [None] * length
    if not atlas.has_area(play, grid, *other):
        return [None] * length
    dice = Dice(seed_from(world.seed, grid.name, key))
    forward = (abs(dx), abs(dy))
    sides = [
        _offers(play, drawn, facing)
        for at, facing in ((first, forward), (second, (-forward[0], -forward[1])))
        if (drawn := atlas.drawn_at(play, grid, *at))
    ]
    if sides:
        line = _drawn_line(list(zip(*sides, strict=True)), ends, dice)
    else:
        biomes = [biome for at in (first, second) if (biome := atlas.biome_at(play, grid, *at))]
        line = _generated_line(biomes, length, ends, dice)
    world.journal.put(grid.plan, key, " ".join(tile or _CLOSED for tile in line))
    return line


def _offers(play: Play, drawn: AreaDef, direction: Direction) -> list[_Offer]:
    inwards = -direction[0] - direction[1] * drawn.width if min(drawn.width, drawn.height) > 1 else 0
    return [_offer(play, drawn, index, inwards) for index in side_of(drawn.width, drawn.height, direction)]


def _offer(play: Play, drawn: AreaDef, index: int, inwards: int) -> _Offer:
    entry = entry_at(drawn, index)
    tile = play.catalog.tile[entry.tile]
    if entry.link:
        return _Offer(None, None, False)
    leads_in = way_past(play.catalog, entry_at(drawn, index + inwards)) is Way.FREE
    return _Offer(tile.id, None, leads_in) if tile.walkable else _Offer(None, tile.replaceable, leads_in)


def _common_tile(offers: list[_Offer] | tuple[_Offer, ...]) -> str | None:
    if all(offer.walkable or offer.replacement for offer in offers):
        return next((offer.walkable for offer in offers if offer.walkable), None)
    return None


def _drawn_line(squares: list[tuple[_Offer, ...]], ends: tuple[str | None, str | None], dice: Dice) -> Line:
    line = [_common_tile(offers) for offers in squares]
    line[0], line[-1] = ends
    for at, end in zip((1, -2), ends if len(line) > 2 else (None, None), strict=True):
        if end and not line[at] and all(offer.replacement for offer in squares[at]):
            line[at] = end
    if any(line):
        return line
    clearable = [
        at
        for at in range(1, len(line) - 1)
        if all(offer.replacement and offer.leads_in for offer in squares[at])
    ]
    if clearable:
        middle = dice.pick(clearable)
        for at in clearable:
            if abs(at - middle) <= _WIDEST_CLEARING // 2:
                line[at] = squares[at][0].replacement
    return line


def _generated_line(
    biomes: list[BiomeDef], length: int, ends: tuple[str | None, str | None], dice: Dice
) -> Line:
    line: Line = [None] * length
    if not biomes:
        return line
    biome, inner = dice.pick(biomes), length - 2
    count = min(dice.between(*biome.openings), max(1, inner // 4))
    middles = []
    for number in range(count):
        # Each gap has a stretch of the border to itself, and a wall between it and the next.
        start, stop = 1 + inner * number // count, 1 + inner * (number + 1) // count - (number < count - 1)
        width = min(dice.between(*biome.opening_width), stop - start)
        first = dice.between(start, stop - width)
        line[first : first + width] = [biome.ground] * width
        middles.append(first + width // 2)
    if all(each.path for each in biomes) and dice.percent(_TRAIL_CHANCE):
        line[dice.pick(middles)] = biome.path
    line[0], line[-1] = ends
    # An open corner can be walked to only along the border.
    line[1], line[-2] = line[1] or ends[0], line[-2] or ends[1]
    return line


def rim_of(play: Play, tiles: list[str], width: int, height: int) -> Rim:
    """As it stands on a board."""
    return {
        index: tiles[index] if play.catalog.tile[tiles[index]].walkable else None
        for direction in DIRECTIONS
        for index in side_of(width, height, direction)
    }
