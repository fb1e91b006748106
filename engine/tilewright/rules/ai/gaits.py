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
from tilewright.rules.combat import attacks, stats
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
    player = play.world.player
    if gap(entity, player) == 1:
        attacks.attack(play, entity, player)
        return True
    options = pursuit.steps_toward_player(play, entity)
    if not options:
        return False
    # Closing the longer gap first reads as heading straight for the player.
    x, y = closest(entity.area, options, player)
    return movement.step(play, entity, x - entity.x, y - entity.y)


def wander(play: Play, entity: Entity) -> bool:
    options = safe_directions(play, entity)
    return bool(options) and movement.step(play, entity, *play.world.dice.pick(options))


def flee(play: Play, entity: Entity) -> bool:
    area, player = entity.area, play.world.player
    distances = paths.distances_to(play, area, player.y * area.width + player.x, entity)

    def remoteness(direction: Direction) -> tuple[int, int]:
        x, y = entity.x + direction[0], entity.y + direction[1]
        return distances.at(y * area.width + x) or 0, crow_flight(player, x, y)

    best = max(safe_directions(play, entity), key=remoteness, default=(0, 0))
    return remoteness(best)[0] > remoteness((0, 0))[0] and movement.step(play, entity, *best)


def keep_distance(play: Play, entity: Entity, wanted: int) -> bool:
    """Back off when too near; otherwise get in line with the player, or hold a line that it has."""
    player = play.world.player
    if gap(entity, player) < wanted:
        return flee(play, entity)
    if line_to_player(play, entity, wanted):
        return True
    for dx, dy in safe_directions(play, entity):
        x, y = entity.x + dx, entity.y + dy
        is_sidestep = (dx and x == player.x) or (dy and y == player.y)
        if is_sidestep and distance((x, y), (player.x, player.y)) == wanted:
            return movement.step(play, entity, dx, dy)
    return False


def patrol(play: Play, entity: Entity) -> bool:
    """Back and forth, across if there is room and else up and down. A foe in the way is attacked."""
    player = play.world.player
    facing = entity.memory.get("facing")
    choices = (3, 2, 1, 0) if facing is None else (facing, facing ^ 1)
    for choice in choices:
        dx, dy = DIRECTIONS[choice]
        x, y = entity.x + dx, entity.y + dy
        meets_player = entity.area.entity_at(x, y) is player and stats.is_foe(play, entity, player)
        if meets_player or tiles.is_safe_to_enter(play, entity, x, y):
            play.world.put(entity, entity.memory, "facing", choice)
            if not meets_player:
                return movement.step(play, entity, dx, dy)
            attacks.attack(play, entity, player)
            return True
    return False


def line_to_player(play: Play, entity: Entity, length: int) -> Direction | None:
    """The direction in which it has a clear shot, if any."""
    player = play.world.player
    if not is_in_line(entity, player.x, player.y) or gap(entity, player) > length:
        return None
    direction = heading(entity.x, entity.y, player.x, player.y)
    return direction if (player.x, player.y) in aim.shot(play, entity, direction, length) else None


ROAMING = {"chase": chase, "wander": wander, "flee": flee, "patrol": patrol}
