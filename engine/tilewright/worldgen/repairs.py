"""Keeping the generator's promises in an area that scripts have had their way with."""

from tilewright.coordinates import footprint
from tilewright.mods.schema.worlds import GridDef
from tilewright.mods.ways import Way
from tilewright.rules.play import Play
from tilewright.rules.things import creation
from tilewright.world.area import Area
from tilewright.world.dice import Dice, seed_from
from tilewright.worldgen import borders, passages
from tilewright.worldgen.draft import Draft


def mend(play: Play, area: Area, definition: GridDef, before: list[str]) -> None:
    """Put back the borders and landings of `before`, and in a generated area, cut ways to them."""
    if area.tiles == before or not area.valid:
        return
    tiles = play.catalog.tile
    rim = borders.rim_of(play, before, area.width, area.height)
    wanted = list(area.tiles)
    for index, tile in rim.items():
        if tile or tiles[wanted[index]].walkable:
            wanted[index] = before[index]
    for square in area.detailed_tiles():
        if square.link and not tiles[square.type].walkable:
            wanted[square.index] = before[square.index]
    if area.type is None and area.biome in play.catalog.biome:
        dice = Dice(seed_from(play.world.seed, *area.place, "mending"))
        biome = play.catalog.biome[area.biome]
        draft = Draft(play.catalog, biome, (area.width, area.height), rim, definition.rim, dice)
        for index in draft.inside:
            draft.put(index, wanted[index])
        _mark_goals(play, area, draft)
        passages.connect(draft, exits_pass=Way.GATE)
        for index in draft.inside:
            wanted[index] = draft.tiles[index]
    for index, tile in enumerate(wanted):
        if area.tiles[index] != tile:
            creation.set_tile(play, area.tile(index), tile)


def _mark_goals(play: Play, area: Area, draft: Draft) -> None:
    for index in draft.inside:
        square = area.details.get(index)
        is_container = play.catalog.tile[draft.tiles[index]].container
        friends = [one for one in area.standing_on(index) if not play.catalog.entity[one.type].hostile]
        if square and square.link:
            draft.arrivals.append(index)
        elif square and square.items and not is_container and draft.ways[index] is Way.BARRED:
            draft.clear(index)
        if (friends and friends[0].solid) or (square and square.link):
            draft.ways[index] = Way.BARRED
        if is_container or friends or (square and (square.link or square.items)):
            draft.goals.append(index)
            draft.fixed.add(index)
        if friends and friends[0].solid and not friends[0].is_plain:
            draft.bodies[index] = list(footprint(area, friends[0]))
