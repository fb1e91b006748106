"""Biomes from which no sound area could be generated."""

from collections.abc import Iterator

from tilewright.coordinates import Square, beside, block, covered, flood
from tilewright.mods.files.key_lines import KeyPath
from tilewright.mods.merge.composition import Composition
from tilewright.mods.schema.areas import VOID, AreaDef, first_row_line
from tilewright.mods.schema.things import TileDef
from tilewright.mods.schema.worlds import BiomeDef, Patch
from tilewright.mods.ways import Way, bars_the_way, is_goal, size_of, way_over, way_past

Fault = tuple[KeyPath, str]


def intact_tile(composition: Composition, name: str | None) -> TileDef | None:
    tile: TileDef | None = composition.intact("tile", name, "walkable", "hazard", "container", "replaceable")
    return tile


def intact_drawing(composition: Composition, name: str | None) -> AreaDef | None:
    """One whose every tile and entity can be looked up."""
    area: AreaDef | None = composition.intact("area", name, "map", "legend")
    is_whole = area and all(
        intact_tile(composition, entry.tile)
        and (not entry.entity or composition.intact("entity", entry.entity))
        for entry in area.legend.values()
    )
    return area if is_whole and intact_tile(composition, VOID) else None


def footing_faults(composition: Composition, keys: KeyPath, name: str | None) -> Iterator[Fault]:
    if (tile := intact_tile(composition, name)) and way_over(tile) is not Way.FREE:
        yield (
            keys,
            f"'{name}' is {'a hazard' if tile.walkable else 'unwalkable'}. Name a safe, walkable tile.",
        )


def wall_faults(composition: Composition, keys: KeyPath, name: str) -> Iterator[Fault]:
    tile = intact_tile(composition, name)
    if tile and (tile.walkable or tile.container or way_over(tile) is Way.GATE):
        yield keys, f"'{name}' cannot close a border. Name an unwalkable tile that is no door or container."


def check_biomes(composition: Composition) -> None:
    catalog = composition.catalog
    for name, tile in catalog.tile.items():
        for keys, message in footing_faults(composition, ("replaceable",), tile.replaceable):
            composition.report("tile", name, keys, message)
    stamped: dict[str, None] = {}
    for name in catalog.biome:
        fields = ("ground", "walls", "patches", "features", "enemies", "bands")
        if biome := composition.intact("biome", name, *fields):
            for keys, message in _biome_faults(composition, biome):
                composition.report("biome", name, keys, message)
            stamped.update(dict.fromkeys(template.area for template in biome.templates))
    for name in stamped:
        if drawn := intact_drawing(composition, name):
            for y, message in _template_faults(composition, drawn):
                composition.report("area", name, ("map",), message, first_row_line(drawn.map) + y)


def _biome_faults(composition: Composition, biome: BiomeDef) -> Iterator[Fault]:
    yield from footing_faults(composition, ("ground",), biome.ground)
    yield from footing_faults(composition, ("path",), biome.path)
    for index, wall in enumerate(biome.walls):
        yield from wall_faults(composition, ("walls", index), wall.tile)
    yield from _patch_faults(composition, biome.patches)
    for index, feature in enumerate(biome.features):
        tile = intact_tile(composition, feature.tile)
        if tile and (feature.item or feature.loot) and not tile.container and way_over(tile) is not Way.FREE:
            message = f"items cannot be taken safely from '{tile.id}'. Name a container, or leave `tile` out."
            yield ("features", index, "tile"), message
    for index, foe in enumerate(biome.enemies):
        yield from _enemy_faults(composition, ("enemies", index), foe.entity)
    for number, band in enumerate(biome.bands):
        for keys, message in _patch_faults(composition, band.patches):
            yield ("bands", number, *keys), message
        for index, name in enumerate(band.enemies):
            yield from _enemy_faults(composition, ("bands", number, "enemies", index), name)


def _patch_faults(composition: Composition, patches: tuple[Patch, ...]) -> Iterator[Fault]:
    for index, patch in enumerate(patches):
        for key, name in (("tile", patch.tile), ("fringe", patch.fringe)):
            if (tile := intact_tile(composition, name)) and (tile.container or tile.needs):
                advice = "Put it in `features` or in a template."
                yield ("patches", index, key), f"in a patch, '{name}' could be out of reach. {advice}"


def _enemy_faults(composition: Composition, keys: tuple[str | int, ...], name: str) -> Iterator[Fault]:
    if (entity := composition.intact("entity", name, "hostile")) and not entity.hostile:
        yield keys, f"'{name}' is not hostile. Put it in `features`."


def _template_faults(composition: Composition, drawn: AreaDef) -> Iterator[tuple[int, str]]:
    catalog = composition.catalog
    entries = {
        (x, y): entry
        for y, row in enumerate(drawn.squares)
        for x, entry in enumerate(row)
        if entry.tile != VOID
    }

    bodies = {square: covered(*square, size_of(catalog, entry)) for square, entry in entries.items()}
    barred = {
        part for square, body in bodies.items() if bars_the_way(catalog, entries[square]) for part in body
    }
    guarded = {
        part
        for square, body in bodies.items()
        if (name := entries[square].entity) and catalog.entity[name].hostile
        for part in body
    }

    def can_enter(square: Square) -> bool:
        if square in entries:
            return square not in barred and way_past(catalog, entries[square]) is not Way.BARRED
        return -1 <= square[0] <= drawn.width and -1 <= square[1] <= drawn.height

    reached = set(flood((-1, -1), can_enter))
    for (x, y), entry in entries.items():
        if is_goal(catalog, entry) and all(reached.isdisjoint(beside(*part)) for part in bodies[x, y]):
            cause = f"what is at x = {x}, y = {y} of this template cannot be reached from outside it"
            yield y, f"{cause}. Draw a way in with no hazard, or through a tile with `opens` or `needs`."
        if entry.link and not guarded.isdisjoint(block(drawn, x, y, 1)):
            yield (
                y,
                f"an enemy stands next to the link at x = {x}, y = {y}, where the player arrives. Move it.",
            )
