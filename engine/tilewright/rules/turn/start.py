"""Setting up a new game."""

from collections.abc import Sequence

from tilewright.errors import UsageError
from tilewright.rules import events
from tilewright.rules.events import Event
from tilewright.rules.hooks.dispatch import Listeners
from tilewright.rules.hooks.ports import Hook
from tilewright.rules.play import Play
from tilewright.rules.space import room, travel
from tilewright.rules.things import creation, items

_NEVER_HEARD = (events.Said, events.Effect, events.Refused, events.HookFailed)


def open_game(play: Play, start: str, inventory: Sequence[str]) -> list[Event]:
    """Each stage is its own transaction, so one broken script does not undo the work of the others."""
    world = play.world
    happened = play.transact(_lay_out, start, inventory).events
    starts = [*play.hooks.index[play.scenario.script].get("onStart", ()), *_starts_of_new_mods(play)]
    play.hooks.unstarted_mods = {hook.mod for hook in starts}
    happened += _run_starts(play, starts, play.transact(play.maker.finish, world.area).events)
    happened += play.transact(travel.free_walled_in_player).events
    # An `onStart` that loaded another area has announced it already.
    if not world.area.visited:
        happened += play.transact(travel.announce_entry, world.area).events
        world.area.visited = True
    return happened


def start_new_mods(play: Play) -> list[Event]:
    """Give each mod that joins a game in progress its one `onStart`."""
    starts = _starts_of_new_mods(play)
    play.hooks.unstarted_mods = {hook.mod for hook in starts}
    return _run_starts(play, starts, [])


def _starts_of_new_mods(play: Play) -> list[Hook]:
    world, starts = play.world, list[Hook]()
    for mod in play.catalog.mods.values():
        if mod.scripts and mod.id not in world.started_mods:
            world.started_mods |= {mod.id}
            files = tuple(file for file in mod.scripts if file not in play.scenario.script)
            starts += play.hooks.index[files].get("onStart", ())
    return starts


def _run_starts(play: Play, starts: list[Hook], happened: list[Event]) -> list[Event]:
    """A mod's `onEvent` may count on the state that its `onStart` sets up, so until then it has to wait."""
    for hook in starts:
        missed = list(happened) if hook.mod in play.hooks.unstarted_mods else []
        play.hooks.unstarted_mods.discard(hook.mod)
        happened += play.transact(Play.run_hook, hook).events
        listeners = [each for each in play.hooks.of_game.get("onEvent", ()) if each.mod == hook.mod]
        if missed and listeners:
            happened += play.transact(_catch_up, missed, Listeners(tuple(listeners))).events
    return happened


def _catch_up(play: Play, missed: list[Event], listeners: Listeners) -> None:
    for event in missed:
        if not isinstance(event, _NEVER_HEARD):
            play.hooks.deliver(event, listeners)


def _lay_out(play: Play, start: str, inventory: Sequence[str]) -> None:
    """No hook runs here, so no script can spoil it."""
    world = play.world
    area, x, y = play.maker.first_area(play, start)
    player = creation.new_entity(play, play.scenario.player, area, x, y)
    if not player.is_plain or area.entity_at(x, y):
        square = room.start_for(play, player, area, x, y)
        if square is None:
            raise UsageError(f"The area {start} has no room for the player, {player.type}.")
        player.x, player.y = square
    world.things[player.id] = player
    world.occupy(player)
    for type in inventory:
        items.give(play, player, type)
    world.player = player
