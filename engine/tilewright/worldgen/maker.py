"""Makes each area when it is first needed."""

from tilewright.rules import events
from tilewright.rules.play import Play
from tilewright.rules.ports import RuleError
from tilewright.world.area import Area, Grid, Parent, Place
from tilewright.world.chance import Dice, seed_from
from tilewright.worldgen import drawing

FIRST_GRID = "overworld"


class Maker:
    def first_area(self, play: Play, type: str) -> tuple[Area, int, int]:
        drawn = play.catalog.area[type]
        grid = Grid(FIRST_GRID, play.scenario.grid, type, drawn.width, drawn.height)
        play.world.journal.put(play.world.grids, grid.name, grid)
        return self._drawn(play, Place(FIRST_GRID, 0, 0), type, None), *(drawn.locate(None) or (0, 0))

    def finish(self, play: Play, area: Area) -> None:
        play.tell(area, "onGenerate")
        play.emit(events.AreaGenerated(area))

    def area_at(self, play: Play, place: Place, parent: Area) -> Area | None:
        return play.world.areas.get(place)

    def rebuild(self, play: Play, area: Area, type: str) -> tuple[Area, int, int]:
        start = play.catalog.area[type].locate(None)
        if start is None:
            raise RuleError(f"the area '{type}' has no square with `player = true`")
        play.world.remove_area(area)
        return self._drawn(play, area.place, type, area.parent), *start

    def place_of(self, play: Play, type: str) -> Place:
        return self.placed(play, type) or Place(type, 0, 0)

    def placed(self, play: Play, type: str) -> Place | None:
        return Place(FIRST_GRID, 0, 0) if play.world.grids[FIRST_GRID].origin == type else None

    def _drawn(self, play: Play, place: Place, type: str, parent: Parent | None) -> Area:
        drawn = play.catalog.area[type]
        area = drawing.blank_area(play, place, drawn)
        area.parent = parent
        if drawn.difficulty is not None:
            area.difficulty = drawn.difficulty
        play.world.add_area(area)
        drawing.furnish_area(play, area, drawn, Dice(seed_from(play.world.seed, *place)))
        return area
