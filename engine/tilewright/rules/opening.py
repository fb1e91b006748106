"""Setting up a new game."""

from collections.abc import Sequence

from tilewright.rules import creation, items, travel
from tilewright.rules.events import Event
from tilewright.rules.play import Play
from tilewright.rules.ports import Hook


def open_game(play: Play, start: str, inventory: Sequence[str]) -> list[Event]:
    """Each stage is its own transaction, so one broken script does not undo the work of the others."""
    world = play.world
    happened = play.transact(_lay_out, start, inventory).events
    happened += play.transact(play.maker.finish, world.area).events
    for hook in play.hooks[play.scenario.script].get("onStart", ()):
        happened += play.transact(_start, hook).events
    happened += start_new_mods(play)
    # An `onStart` that loaded another area has announced it already.
    if not world.area.visited:
        happened += play.transact(travel.announce_entry, world.area).events
        world.area.visited = True
    return happened


def start_new_mods(play: Play) -> list[Event]:
    """Give each mod's own script its one `onStart`, also when it joins a game in progress."""
    world, happened = play.world, []
    for mod in play.catalog.mods.values():
        if mod.scripts and mod.id not in world.started_mods:
            world.started_mods = tuple(sorted((*world.started_mods, mod.id)))
            files = tuple(file for file in mod.scripts if file not in play.scenario.script)
            for hook in play.hooks[files].get("onStart", ()):
                happened += play.transact(_start, hook).events
    return happened


def _start(play: Play, hook: Hook) -> None:
    play.run((hook,))


def _lay_out(play: Play, start: str, inventory: Sequence[str]) -> None:
    """No hook runs here, so it cannot fail."""
    world = play.world
    area, x, y = play.maker.first_area(play, start)
    player = creation.new_entity(play, play.scenario.player, area, x, y)
    area.occupants[y * area.width + x] = world.things[player.id] = player
    for type in inventory:
        items.give(play, player, type)
    world.player = player
