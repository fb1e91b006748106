"""The built-in ways in which an entity moves. Each returns whether it did anything."""

from tilewright.coordinates import (
    DIRECTIONS,
    Direction,
    closest,
    crow_flight,
    distance,
    gap,
    heading,
    is_in_line,
)
from tilewright.rules.ai import pursuit
from tilewright.rules.combat import attacks, sides
from tilewright.rules.play import Play
from tilewright.rules.space import aim, movement, paths, tiles
from tilewright.world.things import Entity


def safe_directions(play: Play, entity: Entity) -> list[Direction]:
    return [
        (dx, dy)
        for dx, dy in DIRECTIONS
        if tiles.is_safe_to_enter(play, entity, entity.x + dx, entity.y + dy)
    ]


def chase(play: Play, entity: Entity) -> bool:
    foe = sides.quarry(play, entity)
    if foe and gap(entity, foe) == 1:
        attacks.attack(play, entity, foe)
        return True
    return foe is not None and _approach(play, entity, foe)


def follow(play: Play, entity: Entity) -> bool:
    """Once at the player's heel it does nothing, so that a later behaviour may. A foe follows nobody."""
    player = play.world.player
    is_behind = entity.area is player.area and gap(entity, player) > 1
    return is_behind and not sides.is_hostile(play, entity) and _approach(play, entity, player)


def _approach(play: Play, entity: Entity, goal: Entity) -> bool:
    options = pursuit.steps_toward(play, entity, goal)
    if not options:
        return False
    # Closing the longer gap first reads as heading straight for it.
    x, y = closest(entity.area, options, goal)
    return movement.step(play, entity, x - entity.x, y - entity.y)


def wander(play: Play, entity: Entity) -> bool:
    options = safe_directions(play, entity)
    return bool(options) and movement.step(play, entity, *play.world.dice.pick(options))


def flee(play: Play, entity: Entity) -> bool:
    area, foe = entity.area, sides.quarry(play, entity)
    if foe is None:
        return False
    distances = paths.distances_to(play, area, foe.y * area.width + foe.x, entity)

    def remoteness(direction: Direction) -> tuple[int, int]:
        x, y = entity.x + direction[0], entity.y + direction[1]
        return distances.at(y * area.width + x) or 0, crow_flight(foe, x, y)

    best = max(safe_directions(play, entity), key=remoteness, default=(0, 0))
    return remoteness(best)[0] > remoteness((0, 0))[0] and movement.step(play, entity, *best)


def keep_distance(play: Play, entity: Entity, wanted: int) -> bool:
    """Back off when too near; otherwise get in line with its foe, or hold a line that it has."""
    foe = sides.quarry(play, entity)
    if foe is None:
        return False
    if gap(entity, foe) < wanted:
        return flee(play, entity)
    if line_to(play, entity, foe, wanted):
        return True
    for dx, dy in safe_directions(play, entity):
        x, y = entity.x + dx, entity.y + dy
        is_sidestep = (dx and x == foe.x) or (dy and y == foe.y)
        if is_sidestep and distance((x, y), (foe.x, foe.y)) == wanted:
            return movement.step(play, entity, dx, dy)
    return False


def patrol(play: Play, entity: Entity) -> bool:
    """Back and forth, across if there is room and else up and down. A foe in the way is attacked."""
    facing = entity.memory.get("facing")
    choices = (3, 2, 1, 0) if facing is None else (facing, facing ^ 1)
    for choice in choices:
        dx, dy = DIRECTIONS[choice]
        x, y = entity.x + dx, entity.y + dy
        met = entity.area.entity_at(x, y)
        foe = met if met and sides.side_of(play, entity) and sides.is_foe(play, entity, met) else None
        if foe or tiles.is_safe_to_enter(play, entity, x, y):
            play.world.put(entity, entity.memory, "facing", choice)
            if foe is None:
                return movement.step(play, entity, dx, dy)
            attacks.attack(play, entity, foe)
            return True
    return False


def line_to(play: Play, entity: Entity, foe: Entity, length: int) -> Direction | None:
    """The direction in which it has a clear shot, if any."""
    if not is_in_line(entity, foe.x, foe.y) or gap(entity, foe) > length:
        return None
    direction = heading(entity.x, entity.y, foe.x, foe.y)
    return direction if (foe.x, foe.y) in aim.shot(play, entity, direction, length) else None


ROAMING = {"chase": chase, "wander": wander, "flee": flee, "patrol": patrol, "follow": follow}
