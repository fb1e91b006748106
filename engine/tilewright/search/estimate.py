"""How far a real position seems from the scenario's goals, where no script has a `getEstimate`."""

from tilewright.coordinates import Box
from tilewright.mods.schema.scenarios import GoalDef
from tilewright.rules.play import Play
from tilewright.rules.space import paths
from tilewright.rules.turn import goals
from tilewright.search.model.chart import Chart
from tilewright.world.area import Area, TileCache
from tilewright.world.things import Entity

_ERRAND = 12
"""What each thing that is still to be done counts as, in turns."""
_SHOVE = 3
"""And each square that something other than the player has to travel."""
_NO_WAY = 200

_SQUARES = TileCache[str, tuple[int, ...]]()


class GoalEstimate:
    def __init__(self, play: Play, chart: Chart | None) -> None:
        self._play, self._chart, self._first_area = play, chart, play.world.area

    def __call__(self) -> int:
        play, player = self._play, self._play.world.player
        area, total, errands, exits = player.area, 0, list[int](), list[int]()
        for goal in play.scenario.goals:
            left = goals.progress(play, goal).left
            if goal.no:
                total += _ERRAND * left + sum(one.hp or 0 for one in area.entities if one.type == goal.no)
                errands += self._places_of(area, goal.no) if left else ()
                continue
            subjects = goals.subjects(play, area, goal)
            if player in subjects:
                exits += _squares_of(area, goal.on or "")
            elif left:
                astray = [one for one in subjects if not goals.is_on(one, goal.on)]
                distances = [self._distance(one, goal) for one in astray]
                total += _ERRAND * left + _SHOVE * (sum(distances) if goal.all else min(distances, default=0))
                errands += [one.y * area.width + one.x for one in astray]
        return total + self._steps(player, tuple(sorted(errands or exits)))

    def _places_of(self, area: Area, name: str) -> list[int]:
        places = [one.y * area.width + one.x for one in area.entities if one.type == name]
        if name in self._play.catalog.item:
            places += [tile.index for tile in area.details.values() for one in tile.items if one.type == name]
        return [*places, *_squares_of(area, name)]

    def _distance(self, entity: Entity, goal: GoalDef) -> int:
        """As the model has learnt it, or else as the entity would walk."""
        area = entity.area
        if self._chart and area is self._first_area:
            homes = self._chart.by_place.get((entity.type, entity.y * area.width + entity.x))
            if homes is not None:
                free = (far for far, home in homes if not self._is_taken(area, home, entity.type))
                return next(free, _NO_WAY)
        return self._steps(entity, _squares_of(area, goal.on or ""))

    @staticmethod
    def _is_taken(area: Area, home: int, type: str) -> bool:
        occupant = area.occupants.get(home.bit_length() - 1)
        return occupant is not None and occupant.type == type

    def _steps(self, walker: Entity, squares: tuple[int, ...]) -> int:
        if not squares:
            return 0
        play, area = self._play, walker.area
        failures = len(play.failures)
        steps = paths.distances_to(play, area, squares, walker).at(walker.y * area.width + walker.x)
        # No move has asked those tiles, so a failure there hides none.
        del play.failures[failures:]
        play.settle()
        return _NO_WAY if steps is None else steps


def _squares_of(area: Area, tile: str) -> tuple[int, ...]:
    known = _SQUARES.of(area)
    if tile not in known:
        squares = area.census.squares_of(frozenset([tile]), Box.of(area))
        known[tile] = tuple(y * area.width + x for x, y in squares)
    return known[tile]
