"""Distances and lines, so that no script needs to know the game's directions or anyone's size."""

from tilewright.coordinates import Body
from tilewright.mods.schema.fields import LARGEST_SIDE
from tilewright.rules.hooks.ports import RuleError
from tilewright.rules.space import aim, lines, room, tiles
from tilewright.scripting.api import checks
from tilewright.scripting.api.declarations import function
from tilewright.scripting.bridge import Bridge
from tilewright.world import bodies
from tilewright.world.things import Entity, Tile


def _target(user: Entity, x: object, y: int | None) -> Body | None:
    """None if it is in another area."""
    if isinstance(x, Entity | Tile) and y is None:
        return x if x.area is user.area else None
    try:
        return bodies.Spot(*aim.read_square(x if y is None else {"x": x, "y": y}))
    except RuleError:
        raise RuleError("give an entity, a tile, a table with x and y, or two whole numbers") from None


def _reach(name: str, given: int | None, usual: int) -> int:
    return usual if given is None else checks.within(name, given, 0, LARGEST_SIDE)


@function("entity")
def distance_to(bridge: Bridge, self: Entity, x: object, y: int | None) -> int | None:
    target = _target(self, x, y)
    return None if target is None else bodies.gap(bridge.play.compass, self, target)


@function("entity", is_slow=True)
def neighbours(bridge: Bridge, self: Entity, steps: int | None) -> list[Tile]:
    squares = bodies.squares_near(bridge.play.compass, self.area, self, _reach("steps", steps, 1))
    return [self.area.tile_at(x, y) for x, y in squares]


@function("entity")
def fits(bridge: Bridge, self: Entity, x: int, y: int) -> bool:
    return room.is_free_for(self, self.area, x, y) and room.has_footing(bridge.play, self.area, self, x, y)


@function("entity", name="lines", is_slow=True)
def list_lines(bridge: Bridge, self: Entity, range: int | None) -> list[dict[str, object]]:
    play, length = bridge.play, _reach("range", range, LARGEST_SIDE)
    return [
        _as_table(bridge, self, lines.Line(way, squares))
        for way in play.compass.directions
        for squares in lines.shots(play, self, way, length)
    ]


@function("entity", is_slow=True)
def line_to(bridge: Bridge, self: Entity, x: object, y: int | None) -> dict[str, object] | None:
    target = _target(self, x, y)
    line = None if target is None else lines.line_to(bridge.play, self, target, LARGEST_SIDE)
    if target is None or line is None:
        return None
    count = next(count for count, square in enumerate(line.squares, 1) if bodies.covers(target, *square))
    return _as_table(bridge, self, line._replace(squares=line.squares[:count]))


def _as_table(bridge: Bridge, user: Entity, line: lines.Line) -> dict[str, object]:
    area, crossed = user.area, [user.area.tile_at(x, y) for x, y in line.squares]
    met = area.entities_on(line.squares)
    if (
        crossed
        and not area.entity_at(*line.squares[-1])
        and tiles.stops_shots(bridge.play, area, crossed[-1].index, user)
    ):
        crossed.pop()
    return {"dx": line.way[0], "dy": line.way[1], "tiles": crossed, "entities": met}
