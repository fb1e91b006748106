"""Where the player arrives and where things fall, when the square that was meant will not do."""

from collections.abc import Iterator

from tilewright.coordinates import Square, beside, flood
from tilewright.rules.play import Play
from tilewright.rules.space import paths, tiles
from tilewright.world.area import Area
from tilewright.world.things import Entity, Tile


def can_stand(play: Play, area: Area, x: int, y: int) -> bool:
    return area.contains(x, y) and tiles.is_walkable(play, area, y * area.width + x, play.world.player)


def is_walled_in(play: Play, area: Area, x: int, y: int) -> bool:
    return not any(can_stand(play, area, *square) for square in beside(x, y))


def _is_free(play: Play, area: Area, x: int, y: int) -> bool:
    return area.entity_at(x, y) in (None, play.world.player)


def _is_hazard(play: Play, area: Area, x: int, y: int) -> bool:
    return play.catalog.tile[area.tiles[y * area.width + x]].hazard


def _standing_room(play: Play, area: Area, x: int, y: int) -> Iterator[Square]:
    """Nearest first, through anything."""
    around = flood((x, y), lambda square: area.contains(*square))
    return (square for square in around if _is_free(play, area, *square) and can_stand(play, area, *square))


def of_player(play: Play, area: Area, x: int, y: int) -> Square | None:
    """The square itself, or else the nearest that is walkable, free and harmless."""
    if not can_stand(play, area, x, y):
        last_resort = None
        for square in _standing_room(play, area, x, y):
            if not _is_hazard(play, area, *square) and not is_walled_in(play, area, *square):
                return square
            last_resort = last_resort or square
        return last_resort
    if _is_free(play, area, x, y):
        return x, y
    walk = flood((x, y), lambda square: can_stand(play, area, *square))
    return next((one for one in walk if not area.entity_at(*one) and not _is_hazard(play, area, *one)), None)


def of_follower(play: Play, follower: Entity) -> Square | None:
    """The free, harmless square that is the shortest walk from the player, off any link."""
    player = play.world.player
    area = player.area

    def is_open(square: Square) -> bool:
        return area.contains(*square) and tiles.is_walkable(
            play, area, square[1] * area.width + square[0], follower
        )

    return next(
        (
            (x, y)
            for x, y in flood((player.x, player.y), is_open)
            if not (
                area.entity_at(x, y)
                or _is_hazard(play, area, x, y)
                or tiles.link_of(play, area, y * area.width + x)
            )
        ),
        None,
    )


def of_item(play: Play, tile: Tile) -> Tile:
    """The tile itself if the player could stand on it, or else the nearest that they can walk to."""
    area, player = tile.area, play.world.player
    if can_stand(play, area, tile.x, tile.y):
        return tile
    is_here = area is player.area
    steps = paths.distances_to(play, area, player.y * area.width + player.x, player) if is_here else None
    last_resort = None
    for x, y in _standing_room(play, area, tile.x, tile.y):
        index = y * area.width + x
        if steps is None or steps.at(index) is not None:
            if not _is_hazard(play, area, x, y) and not tiles.link_of(play, area, index):
                return area.tile(index)
            last_resort = last_resort or area.tile(index)
    return last_resort or tile
