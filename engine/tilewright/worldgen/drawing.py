"""Turning a drawn map into the tiles, entities and items of an area."""

from tilewright.content.definitions.areas import AreaDef, LegendEntry
from tilewright.rules import creation, items
from tilewright.rules.play import Play
from tilewright.world.area import Area, Place
from tilewright.world.chance import Dice
from tilewright.world.state import new_state
from tilewright.world.things import Tile


def blank_area(play: Play, place: Place, drawn: AreaDef) -> Area:
    """With its tile types, but not yet furnished or in the world."""
    tiles = [entry.tile for row in drawn.squares for entry in row]
    area = Area(play.world.new_id(), place, drawn.width, drawn.height, tiles)
    area.type, area.ground, area.sight = drawn.id, drawn.ground, drawn.sight
    area.state = new_state(drawn.state)
    return area


def furnish_square(play: Play, tile: Tile, entry: LegendEntry, dice: Dice) -> None:
    """Everything that a legend entry asks for but its link. The area must be new, and no hook runs."""
    creation.furnish(play, tile, dice)
    tile.variation = entry.variation
    if entry.entity:
        entity = creation.new_entity(play, entry.entity, tile.area, tile.x, tile.y)
        entity.state.update(new_state(entry.state))
        entity.label = entry.label
        play.world.add_entity(entity)
    else:
        tile.state.update(new_state(entry.state))
        tile.label = entry.label
    if entry.item:
        pile = "contents" if play.catalog.tile[entry.tile].container else "items"
        items.put_on_tile(play, entry.item, entry.count, tile, pile)
    if entry.loot:
        creation.put_loot(play, entry.loot, tile, dice)


def furnish_area(play: Play, area: Area, drawn: AreaDef, dice: Dice) -> None:
    tiles = play.catalog.tile
    needs_work = {
        id(entry)
        for entry in drawn.legend.values()
        if entry.model_fields_set - {"tile", "player"} or tiles[entry.tile].state or tiles[entry.tile].loot
    }
    for y, row in enumerate(drawn.squares if needs_work else ()):
        for x, entry in enumerate(row):
            if id(entry) in needs_work:
                furnish_square(play, area.tile_at(x, y), entry, dice)
