"""Where the player arrives and where things fall, when the square that was meant will not do."""

from collections.abc import Iterator
from itertools import chain

from tilewright.coordinates import ONE_SQUARE, Size, Square, beside, covered, flood, footprint
from tilewright.rules.play import Play
from tilewright.rules.space import paths, room, tiles
from tilewright.world import bodies
from tilewright.world.area import Area
from tilewright.world.bodies import Spot
from tilewright.world.things import Entity, Tile


def can_stand(play: Play, area: Area, x: int, y: int) -> bool:
    return room.has_footing(play, area, play.world.player, x, y)


def is_walled_in(play: Play, area: Area, x: int, y: int) -> bool:
    """Diagonals make no difference: none leads out between two unwalkable squares."""
    return not any(can_stand(play, area, *square) for square in beside(x, y))


def _is_vacant(play: Play, area: Area, x: int, y: int) -> bool:
    return room.is_free_for(play.world.player, area, x, y)


def _is_harmless(play: Play, area: Area, x: int, y: int, size: Size) -> bool:
    return room.is_harmless(play.catalog, area, covered(x, y, size))


def _through_anything(area: Area, x: int, y: int) -> Iterator[Square]:
    """Nearest first."""
    return flood((x, y), lambda square: area.contains(*square))


def of_player(play: Play, area: Area, x: int, y: int) -> Square | None:
    """The square itself, or else the nearest that is walkable, free and harmless."""
    player = play.world.player
    if not can_stand(play, area, x, y):
        # A large player keeps the square under them if they can.
        over = bodies.spots_over(area, Spot(x, y), player.size)
        last_resort = None
        for square in chain((spot[:2] for spot in reversed(over)), _through_anything(area, x, y)):
            if _is_vacant(play, area, *square) and can_stand(play, area, *square):
                if _is_harmless(play, area, *square, player.size) and not is_walled_in(play, area, *square):
                    return square
                last_resort = last_resort or square
        return last_resort
    if _is_vacant(play, area, x, y):
        return x, y
    for square in flood((x, y), lambda square: can_stand(play, area, *square)):
        is_own = area is player.area and square == (player.x, player.y)
        if not is_own and _is_vacant(play, area, *square) and _is_harmless(play, area, *square, player.size):
            return square
    return None


def of_follower(play: Play, follower: Entity) -> Square | None:
    """The free, harmless place that is the shortest walk from the player, off any link."""
    player, size = play.world.player, follower.size
    area = player.area

    def is_open(square: Square) -> bool:
        return room.has_footing(play, area, follower, *square, ONE_SQUARE)

    def suits(spot: Spot) -> bool:
        return (
            room.is_free(area, spot, is_solid=True)
            and not bodies.overlap(spot, player)
            and (size == ONE_SQUARE or room.has_footing(play, area, follower, spot.x, spot.y))
            and _is_harmless(play, area, *spot)
            and not any(tiles.link_of(play, area, index) for index in footprint(area, spot))
        )

    walk = flood((player.x, player.y), is_open)
    spots = (spot for square in walk for spot in bodies.spots_over(area, Spot(*square), size))
    return next((spot[:2] for spot in spots if suits(spot)), None)


def of_item(play: Play, tile: Tile) -> Tile:
    """The tile itself if the player could stand on it, or else the nearest that they can walk to."""
    area, player = tile.area, play.world.player
    if tiles.is_walkable(play, area, tile.index, player):
        return tile
    start = player.y * area.width + player.x
    steps = paths.distances_to(play, area, (start,), player) if area is player.area else None
    last_resort = None
    for x, y in _through_anything(area, tile.x, tile.y):
        index = y * area.width + x
        if area.occupants.get(index, player) is not player or not tiles.is_walkable(
            play, area, index, player
        ):
            continue
        over = bodies.spots_over(area, Spot(x, y), player.size)
        if steps is None or any(steps.at(spot.y * area.width + spot.x) is not None for spot in over):
            if _is_harmless(play, area, x, y, ONE_SQUARE) and not tiles.link_of(play, area, index):
                return area.tile(index)
            last_resort = last_resort or area.tile(index)
    return last_resort or tile
