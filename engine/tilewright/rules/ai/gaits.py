"""The built-in ways in which an entity moves. Each returns whether it did anything."""

from tilewright.coordinates import DIRECTIONS, Direction, closest
from tilewright.rules.ai import pursuit
from tilewright.rules.combat import attacks, sides
from tilewright.rules.play import Play
from tilewright.rules.space import lines, movement, paths, room
from tilewright.world import bodies
from tilewright.world.things import Entity


def chase(play: Play, entity: Entity) -> bool:
    foe = sides.quarry(play, entity)
    if foe is None:
        return False
    has_stepped = _approach(play, entity, foe)
    if has_stepped is None:
        attacks.attack(play, entity, foe)
        return True
    return has_stepped


def follow(play: Play, entity: Entity) -> bool:
    """Once at the player's heel it does nothing, so that a later behaviour may. A foe follows nobody."""
    player = play.world.player
    is_willing = entity.area is player.area and not sides.is_hostile(play, entity)
    return is_willing and bool(_approach(play, entity, player))


def _approach(play: Play, entity: Entity, goal: Entity) -> bool | None:
    """Whether it stepped, or None if it touches the goal already."""
    if entity.is_plain and goal.is_plain and not play.compass.has_diagonals:
        if abs(entity.x - goal.x) + abs(entity.y - goal.y) <= 1:
            return None
        options = pursuit.steps_toward(play, entity, goal)
        if not options:
            return False
        area = entity.area
        if len(options) == 1:
            y, x = divmod(options[0], area.width)
        else:
            # Closing the longer gap first reads as heading straight for it.
            x, y = closest(area, options, goal)
        if entity.statuses or area.tiles[y * area.width + x] in play.scripted_tiles:
            return movement.step(play, entity, x - entity.x, y - entity.y)
        # The path has checked all that a step would.
        movement.move(play, entity, x, y)
        return True
    if lines.touches(play, entity, goal):
        return None
    spot = pursuit.any_step_toward(play, entity, goal)
    return spot is not None and movement.step(play, entity, spot.x - entity.x, spot.y - entity.y)


def wander(play: Play, entity: Entity) -> bool:
    options = room.safe_directions(play, entity)
    return bool(options) and movement.step(play, entity, *play.world.dice.pick(options))


def flee(play: Play, entity: Entity) -> bool:
    area, foe = entity.area, sides.quarry(play, entity)
    if foe is None:
        return False
    if entity.is_plain and foe.is_plain:
        origins: tuple[int, ...] = (foe.y * area.width + foe.x,)
    else:
        origins = tuple([spot.y * area.width + spot.x for spot in bodies.spots_over(area, foe, entity.size)])
    distances = paths.distances_to(play, area, origins, entity)

    def steps_away(way: Direction) -> int:
        return distances.at((entity.y + way[1]) * area.width + entity.x + way[0]) or 0

    options = {way: steps_away(way) for way in room.safe_directions(play, entity)}
    most = max(options.values(), default=0)
    if most <= steps_away((0, 0)):
        return False
    best = [way for way, steps in options.items() if steps == most]
    if len(best) > 1:
        best.sort(key=lambda way: -bodies.crow_flight(bodies.moved(entity, *way), foe))
    return movement.step(play, entity, *best[0])


def keep_distance(play: Play, entity: Entity, wanted: int) -> bool:
    """Back off when too near; otherwise get in line with its foe, or hold a line that it has."""
    compass, foe = play.compass, sides.quarry(play, entity)
    if foe is None:
        return False
    gap = bodies.gap(compass, entity, foe)
    if gap < wanted:
        return flee(play, entity)
    if gap > wanted + 1:
        return False
    if lines.line_to(play, entity, foe, wanted):
        return True
    held = bodies.bearings(compass, entity, foe)
    for way in room.safe_directions(play, entity):
        spot = bodies.moved(entity, *way)
        if bodies.gap(compass, spot, foe) == wanted and set(bodies.bearings(compass, spot, foe)).difference(
            held
        ):
            return movement.step(play, entity, *way)
    return False


def patrol(play: Play, entity: Entity) -> bool:
    """Back and forth, across if there is room and else up and down. A foe in the way is attacked."""
    facing = entity.memory.get("facing")
    choices = (3, 2, 1, 0) if facing is None else (facing, facing ^ 1)
    for choice in choices:
        dx, dy = DIRECTIONS[choice]
        foe = _foe_ahead(play, entity, dx, dy)
        if foe or room.can_step_safely(play, entity, dx, dy):
            play.world.put(entity, entity.memory, "facing", choice)
            if foe is None:
                return movement.step(play, entity, dx, dy)
            attacks.attack(play, entity, foe)
            return True
    return False


def _foe_ahead(play: Play, entity: Entity, dx: int, dy: int) -> Entity | None:
    area = entity.area
    if entity.is_plain and not area.sharers and not area.entity_at(entity.x + dx, entity.y + dy):
        return None
    met = area.entities_on(bodies.ahead(entity, (dx, dy))) if sides.side_of(play, entity) else ()
    return next((other for other in met if sides.is_foe(play, entity, other)), None)


ROAMING = {"chase": chase, "wander": wander, "flee": flee, "patrol": patrol, "follow": follow}
