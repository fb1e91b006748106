"""Moving within an area, and what arriving on a square sets off."""

from collections.abc import Sequence
from functools import partial

from tilewright.coordinates import footprint
from tilewright.rules import events
from tilewright.rules.combat import stats
from tilewright.rules.play import Play
from tilewright.rules.space import room
from tilewright.rules.things import items
from tilewright.world import bodies
from tilewright.world.area import Area
from tilewright.world.bodies import Spot
from tilewright.world.things import Entity

# A slide across a long field of ice nests one hook per square, and Lua's stack is not that deep.
_DEEPEST_ARRIVAL = 16


def step(play: Play, entity: Entity, dx: int, dy: int) -> bool:
    if not room.can_step(play, entity, dx, dy) or (entity.statuses and stats.is_rooted(play, entity)):
        return False
    move(play, entity, entity.x + dx, entity.y + dy)
    return True


def move(play: Play, entity: Entity, x: int, y: int) -> None:
    """To where it has room, walkable or not."""
    area, from_x, from_y = entity.area, entity.x, entity.y
    play.world.move(entity, x, y)
    if entity.intent:
        play.world.set(entity, "intent", None)
    play.emit(events.Moved(entity, from_x, from_y, x, y))
    if not entity.is_plain:
        _pass(play, entity, area, Spot(from_x, from_y, entity.size), Spot(x, y, entity.size))
        return
    # Most squares are bare ground, where nothing can happen.
    scripted, left, reached = play.scripted_tiles, from_y * area.width + from_x, y * area.width + x
    if area.tiles[left] in scripted:
        leave(play, entity, area, (left,))
    if area.tiles[reached] in scripted or (entity.inventory and reached in area.details):
        _arrive_in_time(play, entity, area, (reached,), x - from_x, y - from_y)


def _pass(play: Play, entity: Entity, area: Area, start: Spot, end: Spot) -> None:
    """The squares that it fills both before and after hear nothing."""
    before, after = footprint(area, start), footprint(area, end)
    leave(play, entity, area, [index for index in before if index not in after])
    reached = [index for index in after if index not in before]
    _arrive_in_time(play, entity, area, reached, end.x - start.x, end.y - start.y)


def _arrive_in_time(play: Play, entity: Entity, area: Area, indexes: Sequence[int], dx: int, dy: int) -> None:
    if play.hooks.depth < _DEEPEST_ARRIVAL:
        arrive(play, entity, area, indexes, dx, dy)
    else:
        play.hooks.deferred.append(partial(arrive, play, entity, area, indexes, dx, dy))


def swap(play: Play, one: Entity, other: Entity) -> bool:
    """They change places if both have footing and room. Each ends level with the other's far side."""
    area = one.area
    if bodies.overlap(one, other) or stats.is_rooted(play, one):
        return False
    starts = {each: bodies.moved(each, 0, 0) for each in (one, other)}
    ends = {one: bodies.at_far_side(one, other), other: bodies.at_far_side(other, one)}
    for mover, end in ends.items():
        is_free = room.is_free(area, end, is_solid=mover.solid, ignored=(one, other))
        if not (is_free and room.has_footing(play, area, mover, end.x, end.y)):
            return False
    play.world.rearrange(*((mover, end.x, end.y) for mover, end in ends.items()))
    for mover, end in ends.items():
        play.world.set(mover, "intent", None)
        play.emit(events.Moved(mover, starts[mover].x, starts[mover].y, end.x, end.y))
    for mover, end in ends.items():
        _pass(play, mover, area, starts[mover], end)
    return True


def leave(play: Play, entity: Entity, area: Area, indexes: Sequence[int]) -> None:
    for index in indexes:
        if play.catalog.tile[area.tiles[index]].script:
            play.hooks.tell(area.tile(index), "onWalkedOff", entity)


def arrive(play: Play, entity: Entity, area: Area, indexes: Sequence[int], dx: int = 0, dy: int = 0) -> None:
    """Each stage happens only if those before have left the entity on that square."""
    for index in indexes:
        tile = area.details.get(index)
        if tile and tile.items and entity.inventory and _is_on(entity, area, index):
            items.pick_up(play, entity, tile)
        if play.catalog.tile[area.tiles[index]].script and entity.valid and _is_on(entity, area, index):
            play.hooks.tell(area.tile(index), "onWalkedOn", entity, dx, dy)


def _is_on(entity: Entity, area: Area, index: int) -> bool:
    return area.occupants.get(index) is entity or entity in area.sharers.get(index, ())
