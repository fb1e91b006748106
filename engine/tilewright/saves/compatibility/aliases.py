"""Gives a loaded world the new names of definitions that list its names as `aliases`."""

from tilewright.mods.catalog import Catalog
from tilewright.mods.schema import KINDS
from tilewright.saves.format.forms import AREA, ENTITY, GRID, TILE, WORLD, Use
from tilewright.saves.format.plans import renamed_plan
from tilewright.saves.playthrough import Saved
from tilewright.world.area import Place
from tilewright.world.world import World


class Aliases(dict[Use, str]):
    """A name that is still defined keeps its meaning."""

    was_used = False

    def __init__(self, catalog: Catalog) -> None:
        super().__init__(
            ((kind, former), definition.id)
            for kind in KINDS
            for definition in catalog.of_kind(kind).values()
            for alias in definition.aliases
            if (former := alias if ":" in alias else f"{definition.mod}:{alias}") not in catalog.of_kind(kind)
        )

    def now(self, kind: str, name: str) -> str:
        self.was_used |= (kind, name) in self
        return self.get((kind, name), name)

    def now_if_any(self, kind: str, name: str | None) -> str | None:
        return name and self.now(kind, name)


def rename(saved: Saved, catalog: Catalog) -> bool:
    """Returns whether anything was renamed."""
    playthrough, world, aliases = saved.playthrough, saved.playthrough.world, Aliases(catalog)
    if not aliases:
        return False
    playthrough.start = aliases.now_if_any("area", playthrough.start)
    if playthrough.inventory:
        playthrough.inventory = tuple(aliases.now("item", name) for name in playthrough.inventory)
    playthrough.badges = frozenset(aliases.now("badge", name) for name in playthrough.badges)
    # Not through `now`: other music is no reason to start the recording anew.
    world.music = world.music and aliases.get(("music", world.music), world.music)
    saved.uses = {(kind, aliases.now(kind, name)) for kind, name in saved.uses}
    saved.definitions = {(use[0], aliases.now(*use)): data for use, data in saved.definitions.items()}
    _rename_things(world, aliases)
    _rename_grids(world, aliases)
    return aliases.was_used


def _rename_things(world: World, aliases: Aliases) -> None:
    WORLD.rename(world, aliases.now)
    for area in world.areas.values():
        AREA.rename(area, aliases.now)
        names = {name: aliases.now("tile", name) for name in set(area.tiles)}
        area.tiles = [names[name] for name in area.tiles]
        for tile in area.details.values():
            TILE.rename(tile, aliases.now)
        for entity in area.entities:
            ENTITY.rename(entity, aliases.now)
    ENTITY.rename(world.player, aliases.now)


def _rename_grids(world: World, aliases: Aliases) -> None:
    """A lone drawn area lies in a grid of its own name, by which links find its one copy."""
    names: dict[str, str] = {}
    for grid in world.grids.values():
        GRID.rename(grid, aliases.now)
        new = aliases.now("area", grid.name)
        if new not in world.grids and new not in names.values():
            names[grid.name], grid.name = new, new
    world.grids = {grid.name: grid for grid in world.grids.values()}

    def now(name: str) -> str:
        return names.get(name) or (name if name in world.grids else aliases.now("area", name))

    for grid in world.grids.values():
        grid.plan = renamed_plan(grid.plan, aliases.now, now)
    for area in world.areas.values():
        area.place = Place(now(area.place.grid), area.place.x, area.place.y)
        area.parent = area.parent and area.parent._replace(grid=now(area.parent.grid))
        for tile in area.details.values():
            tile.link = tile.link and tile.link._replace(grid=now(tile.link.grid))
    world.areas = {area.place: area for area in world.areas.values()}
