"""Entities, the player too, that have no room where a map draws them."""

from collections.abc import Callable, Iterator, Sequence

from tilewright.coordinates import ONE_SQUARE, Square, covered
from tilewright.mods.merge.composition import Composition
from tilewright.mods.schema.areas import VOID, AreaDef, LegendEntry, first_row_line
from tilewright.mods.schema.things import EntityDef, TileDef

_MOST_REPORTED = 5
_ADVICE = "Draw it once, on its top left square, with room to the right and below."


def may_cover(body: EntityDef, tile: TileDef | None, own: TileDef | None) -> bool:
    """`own` is under its top left. One that is drawn there on a wall is meant to stand on walls."""

    def blocks(one: TileDef | None) -> bool:
        return one is not None and not (one.walkable or one.script or (one.low and body.flies))

    return tile is None or not blocks(tile) or (tile.id != VOID and blocks(own))


def misfits(
    rows: Sequence[Sequence[LegendEntry]],
    entity_of: Callable[[str], EntityDef | None],
    tile_of: Callable[[str], TileDef | None],
    player: EntityDef | None,
) -> Iterator[tuple[int, int, EntityDef, str]]:
    """Each with its square and its fault. Of two that overlap, the player or else the earlier one stays."""
    entries = [
        (x, y, entry)
        for y, row in enumerate(rows)
        for x, entry in enumerate(row)
        if entry.entity or entry.player
    ]
    bodies = [(x, y, player) for x, y, entry in entries if entry.player and player][:1]
    bodies += [(x, y, one) for x, y, entry in entries if entry.entity and (one := entity_of(entry.entity))]
    taken: dict[Square, str] = {}

    def fault_of(x: int, y: int, body: EntityDef) -> str | None:
        if x + body.size[0] > len(rows[0]) or y + body.size[1] > len(rows):
            return "reaches beyond the map"
        for u, v in covered(x, y, body.size) if body.solid else ():
            if (u, v) in taken:
                return f"overlaps {taken[u, v]} at x = {u}, y = {v}"
            tile = rows[v][u].tile
            if (u, v) != (x, y) and not may_cover(body, tile_of(tile), tile_of(rows[y][x].tile)):
                return f"covers '{tile}' at x = {u}, y = {v}, which is not walkable"
        return None

    for x, y, body in bodies:
        if fault := fault_of(x, y, body):
            yield x, y, body, fault
        elif body.solid:
            taken |= dict.fromkeys(
                covered(x, y, body.size), "the player" if body is player else f"'{body.id}'"
            )


def check_room(composition: Composition) -> None:
    catalog = composition.catalog

    def entity_of(name: str) -> EntityDef | None:
        entity: EntityDef | None = composition.intact("entity", name, "size", "solid", "flies")
        return entity

    starters: dict[str, dict[str, EntityDef]] = {}
    for name in catalog.scenario:
        scenario = composition.intact("scenario", name, "start", "player", "grid")
        if scenario and (player := entity_of(scenario.player)):
            starters.setdefault(scenario.start, {})[player.id] = player
            if scenario.grid and player.size != ONE_SQUARE:
                message = f"generated ways may be one square wide, and too narrow for '{player.id}'."
                composition.warn("scenario", name, ("player",), message)
    # A map that no game starts in may be reached with any player, so only the least demanding is tried.
    everyone = [player for players in starters.values() for player in players.values()]
    visitor = EntityDef.model_construct(solid=all(player.solid for player in everyone))
    for name in catalog.area:
        if area := composition.intact("area", name, "map", "legend"):
            _check_area(composition, area, [*starters.get(name, {}).values()] or [visitor], entity_of)


def _check_area(
    composition: Composition,
    area: AreaDef,
    players: list[EntityDef],
    entity_of: Callable[[str], EntityDef | None],
) -> None:
    drawn = {
        key: one for key, entry in area.legend.items() if entry.entity and (one := entity_of(entry.entity))
    }
    for key, entity in drawn.items():
        if area.legend[key].player and entity.solid and any(player.solid for player in players):
            message = "the player and a solid entity cannot start on one square. Remove `entity` or `player`."
            composition.report("area", area.id, ("legend", key), message)
            return
    if all(one.size == ONE_SQUARE for one in (*drawn.values(), *players)):
        return

    def tile_of(name: str) -> TileDef | None:
        tile: TileDef | None = composition.intact("tile", name, "walkable", "script", "low")
        return tile

    faults = {
        (y, x): _message(x, y, body, fault)
        for player in players
        for x, y, body, fault in misfits(area.squares, entity_of, tile_of, player)
    }
    for (y, _), message in sorted(faults.items())[:_MOST_REPORTED]:
        composition.report("area", area.id, ("map",), message, first_row_line(area.map) + y)
    if faults:
        composition.doubtful.setdefault(("area", area.id), set()).add("map")


def _message(x: int, y: int, body: EntityDef, fault: str) -> str:
    if body.size == ONE_SQUARE:
        return f"'{body.id}' {fault}. Move one of them."
    return f"'{body.id}' at x = {x}, y = {y} is {body.size[0]}x{body.size[1]}, and {fault}. {_ADVICE}"
