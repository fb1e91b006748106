"""What every rule works on: a world, its content, and the transaction that is under way."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from tilewright.coordinates import COMPASSES
from tilewright.errors import Problem
from tilewright.mods.catalog import Catalog
from tilewright.mods.schema.fields import Drawn, Named
from tilewright.mods.text import Text
from tilewright.rules import events
from tilewright.rules.hooks.dispatch import Dispatch
from tilewright.rules.hooks.ports import AreaMaker, Hook, HookError, Refusal, Scripts
from tilewright.world.area import Area
from tilewright.world.journal import Entry
from tilewright.world.things import Entity, Item, Tile
from tilewright.world.world import Status, Thing, World

if TYPE_CHECKING:
    from tilewright.rules.space.paths import DistanceMap


class Outcome(NamedTuple):
    events: list[events.Event]
    writes: list[Entry] | None
    """What reverses the transaction, or None if it was refused or failed and has been undone already."""


_outcome = partial(tuple.__new__, Outcome)
"""Twice as quick as its own constructor."""


class Play:
    def __init__(self, world: World, catalog: Catalog, scripts: Scripts, maker: AreaMaker) -> None:
        self.world = world
        self.catalog = catalog
        self.maker = maker
        self.scenario = catalog.scenario[world.scenario]
        self.compass = COMPASSES[self.scenario.directions]
        self.scripted_tiles, self.bare_walls = catalog.scripted_tiles, catalog.bare_walls
        """Every step asks these, and a cached property is slow to read."""
        self.hooks = Dispatch(self, scripts)
        self.events: list[events.Event] = []
        self.in_transaction = False
        self.in_turn = False
        self.turn_was_read = False
        """Whether a script has read `game.turn`. If so, the solver must count the turn as state."""
        self.slot_order_was_read = False
        """Whether anything has read the player's stacks in order. If so, the solver must swap them."""
        self.death_is_final = False
        """Whether the player's `onDeath` is passed over. The solver puts such moves off, as they are slow."""
        self.ids_asked: set[int] = set()
        """The ids on whose very numbers something has depended, for the solver likewise."""
        self.failures: list[HookError] = []
        self.warnings: list[Problem] = []
        self.trace: list[tuple[str | int, object]] = []
        """The keys and values that scripts have stored in this transaction."""
        self.containers_asked: set[Tile] = set()
        """The tiles whose `getContainer` a script is waiting on."""
        self.ground_stacks: dict[tuple[Tile, str, str], Item] = {}
        """By tile, pile and type, the stack that was last added to, so that a large pile is searched once."""
        self.last_checks: list[Callable[[], None]] = []
        """What to look at once the transaction has done all its work."""
        self.distance_maps: dict[object, DistanceMap] = {}
        """Those that hold for as long as their terrain does."""
        self.brief_maps: dict[object, DistanceMap] = {}
        """Those that hold for one transaction or one question."""
        self.area_without_vision: Area | None = None
        """The last that was found to have none, so that not every move looks up three definitions."""
        self.actors: tuple[Entity, ...] | None = None
        """While a preview tries a move in a crowd, the only entities that take their turns."""
        self.crowd: tuple[Entity, ...] = ()
        self.outsiders: list[Entity] = []
        """Those of `crowd`, an area's entities, that are on some other side than the monsters'."""

    def definition(self, thing: Thing) -> Any:
        """None for a generated area."""
        return getattr(self.catalog, thing.kind).get(thing.type)

    def definition_or_biome(self, thing: Thing) -> Named | None:
        """What gives a thing its name and tags."""
        definition: Named | None = self.definition(thing)
        if definition is None and isinstance(thing, Area) and thing.biome:
            return self.catalog.biome.get(thing.biome)
        return definition

    def is_asleep(self, thing: Thing) -> bool:
        """Whether its definition is missing. Until that returns, nothing may wear it down or merge it."""
        return bool(self.catalog.sleeping) and (thing.kind, thing.type) in self.catalog.sleeping

    def run_hook(self, hook: Hook) -> None:
        """An action for `transact`."""
        self.hooks.run((hook,))

    def transact(self, action: Callable[..., object], *arguments: object) -> Outcome:
        """Do all of an action or none of it."""
        journal = self.world.journal
        happened = self.events = []
        self.in_transaction = True
        try:
            action(self, *arguments)
            while self.last_checks:
                self.last_checks.pop()()
            return _outcome((happened, journal.commit()))
        except Refusal as refusal:
            kept = happened and [one for one in happened[refusal.said_since :] if type(one) is events.Said]
            return Outcome([*kept, events.Refused(refusal.text, refusal.beep)], None)
        except HookError as failure:
            self.failures.append(failure)
            return Outcome([events.HookFailed(failure.problem)], None)
        finally:
            if journal.entries:
                journal.roll_back()
            self.in_transaction = self.in_turn = False
            self.settle()

    def attempt(self, action: Callable[..., object], *arguments: object) -> Outcome:
        """As `transact`, but a hook that fails shows only in the events, not in `failures`."""
        failure_count = len(self.failures)
        outcome = self.transact(action, *arguments)
        del self.failures[failure_count:]
        return outcome

    def settle(self) -> None:
        """Forget what held for one transaction or one question."""
        if self.brief_maps:
            self.brief_maps.clear()
        if self.ground_stacks:
            self.ground_stacks.clear()
        if self.hooks.has_called:
            self.last_checks.clear()
            self.trace.clear()
            self.warnings += self.hooks.settle()

    def warn(self, mod: str, hook: Hook | None, message: str) -> None:
        """Once in a game. It points at the hook, or else at the mod."""
        mod, file, line = (hook.mod, hook.file, hook.line) if hook else (mod, "mod.toml", 1)
        problem = Problem(message, mod, file, line, self.catalog.mods[mod].root, is_warning=True)
        if problem not in self.warnings:
            self.warnings.append(problem)

    def emit(self, event: events.Event) -> None:
        self.events.append(event)
        if self.hooks.listeners is not None:
            self.hooks.deliver(event, self.hooks.listeners)

    def say(self, text: Text) -> None:
        # Not emitted: a listener that answered with a line of its own would never stop.
        self.events.append(events.Said(text))

    def narrate(self, template: str, **values: object) -> None:
        if self.scenario.narrate:
            self.say(Text.of(template, **values))

    def spoken(self, thing: Thing) -> Text | str:
        """Its name, for a sentence."""
        definition, memos = self.definition_or_biome(thing), self.catalog.memos
        if definition is None:
            return ""
        key = "spoken", type(definition), definition.id
        spoken: Text | str = memos.get(key) or memos.setdefault(
            key, definition.spoken if isinstance(definition, Drawn) else definition.title
        )
        return spoken

    def end(self, status: Status, text: Text | None) -> None:
        world = self.world
        if world.status == "playing":
            world.journal.set(world, "status", status)
            world.journal.set(world, "ending", text)
            world.journal.set(world, "prompts", ())
            if text:
                self.say(text)
            self.events.append(events.Won(text) if status == "won" else events.Lost(text))
