"""Reach and lines of fire. Neither passes diagonally between two squares that stop shots."""

from collections.abc import Iterable
from typing import NamedTuple

from tilewright.coordinates import ONE_SQUARE, Body, Direction, Square, ray
from tilewright.rules.play import Play
from tilewright.rules.space import tiles
from tilewright.world import bodies
from tilewright.world.things import Entity


class Line(NamedTuple):
    way: Direction
    squares: tuple[Square, ...]


def is_sealed(play: Play, user: Entity, square: Square, way: Direction) -> bool:
    """Whether the way into a square of the board leads between two that stop shots."""
    if not (way[0] and way[1]):
        return False
    area, (x, y) = user.area, square
    return tiles.stops_shots(play, area, y * area.width + x - way[0], user) and tiles.stops_shots(
        play, area, (y - way[1]) * area.width + x, user
    )


def touches(play: Play, user: Entity, other: Body, standing: Body | None = None) -> bool:
    """Whether it is next to the other or on it: where it is, or if it were `standing` elsewhere."""
    body = standing or user
    if bodies.gap(play.compass, body, other) > 1:
        return False
    return not play.compass.has_diagonals or not is_sealed(
        play, user, bodies.nearest_square(other, body.x, body.y), bodies.offset(body, other)
    )


def squares_in_reach(play: Play, user: Entity) -> list[Square]:
    """Its own, then those that it touches."""
    area, compass = user.area, play.compass
    if user.is_plain and not compass.has_diagonals:
        return [(user.x, user.y), *[(x, y) for x, y in compass.beside(user.x, user.y) if area.contains(x, y)]]
    near = bodies.squares_near(compass, area, user, 1)
    return [*bodies.squares_of(user), *[one for one in near if touches(play, user, bodies.Spot(*one))]]


def shots(
    play: Play, user: Entity, way: Direction, length: int, *, pierces: bool = False
) -> list[tuple[Square, ...]]:
    """One from each square of its front, up to and including the first solid entity or tile that stops it."""
    area, (dx, dy) = user.area, way

    def stops(index: int) -> bool:
        return (index in area.occupants and not pierces) or tiles.stops_shots(play, area, index, user)

    if user.is_plain and not (dx and dy):
        return [ray(area, user.x, user.y, way, length, stops)]
    rays = (ray(area, x - dx, y - dy, way, length, stops) for x, y in bodies.ahead(user, way))
    return [
        squares[: next((at for at, one in enumerate(squares) if is_sealed(play, user, one, way)), None)]
        for squares in rays
    ]


def line_to(play: Play, user: Entity, target: Body, length: int, *, pierces: bool = False) -> Line | None:
    """A shot that reaches the target, if it has one."""
    if bodies.gap(play.compass, user, target) <= length:
        for way in bodies.bearings(play.compass, user, target):
            for squares in shots(play, user, way, length, pierces=pierces):
                if _meets(target, squares):
                    return Line(way, squares)
    return None


def line_towards(play: Play, user: Entity, x: int, y: int, length: int) -> Line:
    """A piercing shot through a square, or else the one that comes nearest to pointing at it."""
    square = bodies.Spot(x, y)
    if not user.is_plain and (line := line_to(play, user, square, length, pierces=True)):
        return line
    way = play.compass.heading(*bodies.offset(user, square))
    return Line(way, shots(play, user, way, length, pierces=True)[0] if any(way) else ())


def _meets(body: Body, squares: Iterable[Square]) -> bool:
    if body.size == ONE_SQUARE:
        return (body.x, body.y) in squares
    return any(bodies.covers(body, x, y) for x, y in squares)


def run_at(play: Play, runner: Entity, target: Entity, length: int) -> tuple[Square, ...]:
    """All that its body would sweep on a straight run that meets the target before anything else."""
    area = runner.area
    for way in bodies.bearings(play.compass, runner, target):
        swept, is_clear, has_met = list[Square](), True, False
        for steps in range(length):
            front = bodies.ahead(bodies.moved(runner, way[0] * steps, way[1] * steps), way)
            open = [
                (x, y)
                for x, y in front
                if area.contains(x, y) and not tiles.stops_shots(play, area, y * area.width + x, runner)
            ]
            if open and is_sealed(play, runner, open[0], way):
                break
            swept += open
            has_met = has_met or (is_clear and _meets(target, open))
            is_clear = is_clear and not (runner.solid and any(area.entity_at(x, y) for x, y in front))
            if open != front:
                break
        if has_met:
            return tuple(swept)
    return ()
