"""Turning legend entries into the tiles, entities and items of an area."""

from tilewright.mods.schema.areas import AreaDef, LegendEntry
from tilewright.rules.play import Play
from tilewright.rules.things import creation, items
from tilewright.world.area import Area
from tilewright.world.dice import Dice
from tilewright.world.things import Tile
from tilewright.worldgen.borders import Rim


def drawn_squares(drawn: AreaDef) -> tuple[list[str], dict[int, LegendEntry]]:
    """Each square's tile type, and by index, the entries that ask for more than a tile."""
    entries = [entry for row in drawn.squares for entry in row]
    detailed = {id(entry) for entry in drawn.legend.values() if entry.model_fields_set - {"tile", "player"}}
    return [entry.tile for entry in entries], {
        index: entry for index, entry in enumerate(entries if detailed else ()) if id(entry) in detailed
    }


def fit_to_rim(
    play: Play, tiles: list[str], entries: dict[int, LegendEntry], rim: Rim, wall: str, spared: list[int]
) -> None:
    """Make a drawing's edges what its neighbours expect. Links and `spared` squares are never closed."""
    for index, tile in rim.items():
        entry = entries.get(index)
        if tile:
            if tiles[index] != tile and not play.catalog.tile[tiles[index]].walkable:
                entries.pop(index, None)
            tiles[index] = tile
        elif play.catalog.tile[tiles[index]].walkable and index not in spared and not (entry and entry.link):
            tiles[index] = wall
            entries.pop(index, None)


def furnish_square(play: Play, tile: Tile, entry: LegendEntry, dice: Dice) -> None:
    """Everything that a legend entry asks for but its link. The area must be new, and no hook runs."""
    creation.furnish(play, tile, dice)
    tile.variation = entry.variation
    if entry.entity:
        entity = creation.new_entity(play, entry.entity, tile.area, tile.x, tile.y)
        entity.state.update(play.world.copy_state(entry.state))
        entity.label = entry.label
        play.world.add_entity(entity)
    else:
        tile.state.update(play.world.copy_state(entry.state))
        tile.label = entry.label
    if entry.item:
        pile = "contents" if play.catalog.tile[tile.type].container else "items"
        items.put_on_tile(play, entry.item, entry.count, tile, pile)
    if entry.loot:
        creation.put_loot(play, entry.loot, tile, dice)


def furnish_area(play: Play, area: Area, entries: dict[int, LegendEntry], dice: Dice) -> None:
    """In reading order."""
    tiles = play.catalog.tile
    furnished = {type for type in set(area.tiles) if tiles[type].state or tiles[type].loot}
    for index, type in enumerate(area.tiles if furnished or entries else ()):
        if index in entries:
            furnish_square(play, area.tile(index), entries[index], dice)
        elif type in furnished:
            creation.furnish(play, area.tile(index), dice)
