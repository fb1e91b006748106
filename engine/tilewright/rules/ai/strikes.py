"""The built-in attacks that can be announced: `shoot`, `charge` and `slam`."""

from tilewright.coordinates import Direction, Square
from tilewright.mods.schema.things import Behaviour
from tilewright.rules import events
from tilewright.rules.combat import attacks, sides, stats
from tilewright.rules.play import Play
from tilewright.rules.space import lines, movement, tiles
from tilewright.world import bodies
from tilewright.world.things import Entity


def aim(play: Play, entity: Entity, behaviour: Behaviour) -> tuple[Square, ...]:
    """The squares that an attack would cover, or none if its foe is not among them."""
    area, foe = entity.area, sides.quarry(play, entity)
    if foe is None:
        return ()
    if behaviour.kind == "slam":
        squares = _slammed(play, entity, foe, behaviour)
    elif behaviour.kind == "charge" and not entity.is_plain:
        return lines.run_at(play, entity, foe, behaviour.range)
    elif line := lines.line_to(play, entity, foe, behaviour.range):
        whole = lines.shots(play, entity, line.way, behaviour.range, pierces=True)
        squares = next(one for one in whole if one[:1] == line.squares[:1])
    else:
        return ()
    return tuple(
        [(x, y) for x, y in squares if not tiles.stops_shots(play, area, y * area.width + x, entity)]
    )


def _slammed(play: Play, entity: Entity, foe: Entity, behaviour: Behaviour) -> tuple[Square, ...]:
    """Without its own squares, but for those that the foe shares."""
    if behaviour.aimed:
        is_in_reach = bodies.gap(play.compass, entity, foe) <= behaviour.range
    else:
        is_in_reach = max(map(abs, bodies.offset(entity, foe))) <= behaviour.radius
    if not is_in_reach:
        return ()
    spared = [square for square in bodies.squares_of(entity) if not bodies.covers(foe, *square)]
    block = bodies.block_around(entity.area, foe if behaviour.aimed else entity, behaviour.radius)
    return tuple([square for square in block if square not in spared])


def land(play: Play, entity: Entity, behaviour: Behaviour, squares: tuple[Square, ...]) -> None:
    """An attack hits whatever is there by now, friend or foe."""
    area, own = entity.area, attacks.blow_of(play, entity, None)
    damage = (
        own.damage if behaviour.damage is None else behaviour.damage + stats.stat(play, entity, "core:damage")
    )
    blow = attacks.Blow(damage, {**own.inflicts, **behaviour.inflicts}, behaviour.knockback)
    if behaviour.kind == "slam":
        target = squares[len(squares) // 2] if behaviour.aimed else (entity.x, entity.y)
    else:
        squares = (_charge if behaviour.kind == "charge" else _shoot)(play, entity, squares)
        if not squares:
            return
        target = squares[-1]
    origin = bodies.nearest_square(entity, *target)
    play.emit(events.Attacked(entity, None, *origin, *target, behaviour.projectile, squares))
    if behaviour.kind == "slam":
        victims = area.entities_on(squares)
    else:
        met = [one for one in area.entities_on(squares) if one.solid or sides.is_foe(play, entity, one)]
        victims = met[:1] if behaviour.kind == "shoot" and area.sharers else met
    for victim in victims:
        if victim is not entity:
            attacks.hit(play, entity, victim, blow)


def _has_foe(play: Play, entity: Entity, squares: list[Square]) -> bool:
    """One that is not solid blocks nothing, but an attack that is meant for it goes no further."""
    area = entity.area
    return bool(area.sharers) and any(sides.is_foe(play, entity, one) for one in area.entities_on(squares))


def _shoot(play: Play, entity: Entity, squares: tuple[Square, ...]) -> tuple[Square, ...]:
    """The squares that the shot crosses."""
    area = entity.area
    for count, (x, y) in enumerate(squares, 1):
        index = y * area.width + x
        if (
            index in area.occupants
            or tiles.stops_shots(play, area, index, entity)
            or _has_foe(play, entity, [(x, y)])
        ):
            return squares[:count]
    return squares


def _charge(play: Play, entity: Entity, squares: tuple[Square, ...]) -> tuple[Square, ...]:
    """Runs, and returns the marked squares that are then ahead of it."""
    area, way = entity.area, play.compass.heading(*bodies.offset(entity, bodies.Spot(*squares[0])))
    for _ in squares:
        is_running = entity.valid and entity.area is area and play.world.status == "playing"
        if (
            not is_running
            or not _runs_on(play, entity, way, squares)
            or not movement.step(play, entity, *way)
        ):
            break
    return tuple([square for square in bodies.ahead(entity, way) if square in squares and entity.valid])


def _runs_on(play: Play, entity: Entity, way: Direction, squares: tuple[Square, ...]) -> bool:
    ahead = bodies.ahead(entity, way)
    return (entity.is_plain or ahead[0] in squares) and not _has_foe(play, entity, ahead)
