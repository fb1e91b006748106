"""Moving within an area, and what arriving on a square sets off."""

from functools import partial

from tilewright.rules import events
from tilewright.rules.combat import stats
from tilewright.rules.play import Play
from tilewright.rules.space import tiles
from tilewright.rules.things import items
from tilewright.world.area import Area
from tilewright.world.things import Entity

# A slide across a long field of ice nests one hook per square, and Lua's stack is not that deep.
_DEEPEST_ARRIVAL = 16


def step(play: Play, entity: Entity, dx: int, dy: int) -> bool:
    x, y = entity.x + dx, entity.y + dy
    if not tiles.can_enter(play, entity, x, y) or (entity.statuses and stats.is_rooted(play, entity)):
        return False
    move(play, entity, x, y)
    return True


def move(play: Play, entity: Entity, x: int, y: int) -> None:
    """To a free square, walkable or not."""
    area, from_x, from_y = entity.area, entity.x, entity.y
    play.world.move(entity, x, y)
    if entity.intent:
        play.world.set(entity, "intent", None)
    play.emit(events.Moved(entity, from_x, from_y, x, y))
    # Most squares are bare ground, where nothing can happen.
    definitions, left, reached = play.catalog.tile, from_y * area.width + from_x, y * area.width + x
    if definitions[area.tiles[left]].script:
        leave(play, entity, area, left)
    if not definitions[area.tiles[reached]].script and not (entity.inventory and reached in area.details):
        return
    if play.hooks.depth < _DEEPEST_ARRIVAL:
        arrive(play, entity, area, x, y, x - from_x, y - from_y)
    else:
        play.hooks.deferred.append(partial(arrive, play, entity, area, x, y, x - from_x, y - from_y))


def swap(play: Play, one: Entity, other: Entity) -> bool:
    """They change places, if each can step onto the other's square."""
    area, pairs = one.area, ((one, other), (other, one))
    for mover, stander in pairs:
        is_open = tiles.is_walkable(play, area, stander.y * area.width + stander.x, mover)
        if not is_open or (mover is one and stats.is_rooted(play, one)):
            return False
    ways = [(mover, mover.x, mover.y, stander.x, stander.y) for mover, stander in pairs]
    play.world.swap(one, other)
    for mover, from_x, from_y, x, y in ways:
        play.world.set(mover, "intent", None)
        play.emit(events.Moved(mover, from_x, from_y, x, y))
    for mover, from_x, from_y, x, y in ways:
        leave(play, mover, area, from_y * area.width + from_x)
        arrive(play, mover, area, x, y, x - from_x, y - from_y)
    return True


def leave(play: Play, entity: Entity, area: Area, index: int) -> None:
    if play.catalog.tile[area.tiles[index]].script:
        play.hooks.tell(area.tile(index), "onWalkedOff", entity)


def arrive(play: Play, entity: Entity, area: Area, x: int, y: int, dx: int = 0, dy: int = 0) -> None:
    """Each stage happens only if the one before has left the entity there."""
    index = y * area.width + x
    tile = area.details.get(index)
    if tile and tile.items and entity.inventory and area.occupants.get(index) is entity:
        items.pick_up(play, entity, tile)
    if play.catalog.tile[area.tiles[index]].script and area.occupants.get(index) is entity and entity.valid:
        play.hooks.tell(area.tile(index), "onWalkedOn", entity, dx, dy)
