"""Makes each area when it is first needed."""

from tilewright.mods.schema.areas import AreaDef, LegendEntry
from tilewright.mods.ways import entry_at
from tilewright.rules import events
from tilewright.rules.hooks.ports import RuleError
from tilewright.rules.play import Play
from tilewright.world.area import Area, Grid, Parent, Place
from tilewright.world.dice import Dice, seed_from
from tilewright.worldgen import atlas, borders, legends, links, repairs, set_pieces
from tilewright.worldgen.borders import Rim
from tilewright.worldgen.difficulty import difficulty_of
from tilewright.worldgen.generator import Generator


class Maker:
    def first_area(self, play: Play, type: str) -> tuple[Area, int, int]:
        drawn = play.catalog.area[type]
        grid = atlas.open_first_grid(play, drawn)
        area = _new_area(play, grid, Place(grid.name, 0, 0), None, drawn)
        _draw(play, grid, area, drawn, _settled_rim(play, grid, area.place))
        return area, *(drawn.locate(None) or (0, 0))

    def finish(self, play: Play, area: Area, template: AreaDef | None = None) -> None:
        definition = atlas.definition_of(play, play.world.grids[area.place.grid])
        biome = None if area.type else play.catalog.biome.get(area.biome or "")
        before = list(area.tiles) if definition else []
        for source in (definition, biome, template):
            if source and source.script:
                play.hooks.run(play.hooks.index[source.script].get("onGenerate", ()), area)
        play.hooks.tell(area, "onGenerate")
        if definition:
            repairs.mend(play, area, definition, before)
            before = list(area.tiles)
        play.emit(events.AreaGenerated(area))
        if definition:
            repairs.mend(play, area, definition, before)

    def area_at(self, play: Play, place: Place, parent: Area) -> Area | None:
        if area := play.world.areas.get(place):
            return area
        grid = atlas.grid_named(play, place.grid)
        if grid is None or not atlas.has_area(play, grid, place.x, place.y):
            return None
        drawn, template = atlas.drawn_at(play, grid, place.x, place.y), None
        rim = _settled_rim(play, grid, place)
        area = _new_area(play, grid, place, Parent(*parent.place, parent.difficulty), drawn)
        if drawn:
            _draw(play, grid, area, drawn, rim)
        else:
            template = _generate(play, grid, area, rim)
        self.finish(play, area, template)
        # A hook may have loaded another area in its place.
        return play.world.areas.get(place)

    def rebuild(self, play: Play, area: Area, type: str) -> tuple[Area, int, int]:
        drawn, grid = play.catalog.area[type], play.world.grids[area.place.grid]
        start = drawn.locate(None)
        if start is None:
            raise RuleError(f"the area '{type}' has no square with `player = true`")
        if grid.type and (drawn.width, drawn.height) != (grid.width, grid.height):
            raise RuleError(
                f"the area '{type}' is {drawn.width}x{drawn.height}, "
                f"but the areas of this grid are {grid.width}x{grid.height}"
            )
        rim = borders.rim_of(play, area.tiles, area.width, area.height) if grid.type else {}
        play.world.remove_area(area)
        fresh = _new_area(play, grid, area.place, area.parent, drawn)
        _draw(play, grid, fresh, drawn, rim, area)
        return fresh, *start

    def place_of(self, play: Play, type: str) -> Place:
        return atlas.place_of(play, type)

    def placed(self, play: Play, type: str) -> Place | None:
        return atlas.placed(play, type)


def _settled_rim(play: Play, grid: Grid, place: Place) -> Rim:
    """A lone drawn area has no neighbours to agree with, and stays as it was drawn."""
    return borders.settle_rim(play, grid, place.x, place.y) if grid.type else {}


def _new_area(play: Play, grid: Grid, place: Place, parent: Parent | None, drawn: AreaDef | None) -> Area:
    """With no tiles yet, and not in the world."""
    width, height = (drawn.width, drawn.height) if drawn else (grid.width, grid.height)
    area = Area(play.world.new_id(), place, width, height, [])
    area.parent = parent
    if biome := atlas.biome_at(play, grid, place.x, place.y):
        area.biome = biome.id
    if drawn and drawn.difficulty is not None:
        area.difficulty = drawn.difficulty
    else:
        dice = Dice(seed_from(play.world.seed, *place, "difficulty"))
        area.difficulty = difficulty_of(grid, atlas.definition_of(play, grid), place, parent, dice)
    return area


def _draw(play: Play, grid: Grid, area: Area, drawn: AreaDef, rim: Rim, replaced: Area | None = None) -> None:
    area.type, area.ground, area.sight = drawn.id, drawn.ground, drawn.sight
    area.state = play.world.copy_state(drawn.state)
    area.tiles, entries = legends.drawn_squares(drawn)
    if rim and (definition := atlas.definition_of(play, grid)):
        biome = play.catalog.biome.get(area.biome or "")
        wall = biome.walls[0].tile if biome and biome.walls else definition.rim
        spared = links.landings_of(grid, area.place) + [
            index for index in rim if entry_at(drawn, index).player
        ]
        legends.fit_to_rim(play, area.tiles, entries, rim, wall, spared)
    if replaced:
        links.carry_over(play, replaced, area, entries)
    _bring_in(play, area, entries, Dice(seed_from(play.world.seed, *area.place)))


def _generate(play: Play, grid: Grid, area: Area, rim: Rim) -> AreaDef | None:
    """Returns the set piece that it holds."""
    catalog, dice = play.catalog, Dice(seed_from(play.world.seed, *area.place))
    biome, landings = catalog.biome[area.biome or ""], links.landings_of(grid, area.place)
    generator = Generator(play, grid, catalog.grid[grid.type or ""], biome, rim, landings)
    draft, template = generator.generate(area.difficulty, dice)
    area.tiles, area.ground, area.sight = draft.tiles, biome.ground, biome.sight
    if template:
        area.state = play.world.copy_state(template.state)
        set_pieces.note_use(play, template)
    _bring_in(play, area, draft.entries, dice)
    return template


def _bring_in(play: Play, area: Area, entries: dict[int, LegendEntry], dice: Dice) -> None:
    play.world.add_area(area)
    legends.furnish_area(play, area, entries, dice)
    links.join_up(play, area, {index: entry.link for index, entry in entries.items() if entry.link}, dice)
