"""What every rule works on: a world, its content, and the events and hooks of the current transaction."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from tilewright.errors import Problem
from tilewright.mods.catalog import Catalog
from tilewright.mods.schema.fields import Named
from tilewright.mods.text import Text
from tilewright.rules import events
from tilewright.rules.hooks.index import game_scripts, hook_index
from tilewright.rules.hooks.lua_names import event_data
from tilewright.rules.hooks.ports import AreaMaker, Hook, HookError, RuleError, Scripts
from tilewright.world.area import Area
from tilewright.world.journal import Entry
from tilewright.world.world import Status, Thing, World

DEEPEST_NESTING = 40
MOST_EVENTS = 100_000


class Refusal(Exception):
    """Abandons a move: it changes nothing and costs no turn."""

    def __init__(self, text: Text | str | None = None, *, beep: bool = False, said_since: int = 0) -> None:
        self.text = Text(text) if isinstance(text, str) else text
        self.beep = beep
        self.said_since = said_since
        """What was said from this event on still reaches the log."""


class Outcome(NamedTuple):
    events: list[events.Event]
    writes: list[Entry] | None
    """What reverses the transaction, or None if it was refused or failed and has been undone already."""


class Play:
    def __init__(self, world: World, catalog: Catalog, scripts: Scripts, maker: AreaMaker) -> None:
        self.world = world
        self.catalog = catalog
        self.scripts = scripts
        self.maker = maker
        self.scenario = catalog.scenario[world.scenario]
        self.skip_hooks(frozenset())
        self.events: list[events.Event] = []
        self.unstarted_mods: set[str] = set()
        """Mods whose `onStart` is still to come. They are told of events only once it has run."""
        self.in_transaction = False
        self.in_turn = False
        self.asking = False
        """True while a question hook runs."""
        self.turn_was_read = False
        """Whether a script has read `game.turn`. If so, the solver must count the turn as state."""
        self.depth = 0
        """How many hooks are running, one inside another."""
        self.deferred: list[Callable[[], None]] = []
        """Work put off until the outermost hook returns, because the stack was too deep for it."""
        self.failures: list[HookError] = []
        self.warnings: list[Problem] = []
        self.scratch: dict[object, Any] = {}
        """Notes that hold for one transaction or one question."""
        self.distance_maps: dict[object, Any] = {}
        self._refusal: Refusal | None = None
        self._hook_began_at = 0
        self._has_called = False

    def skip_hooks(self, keys: frozenset[str]) -> None:
        self.hooks = hook_index(self.scripts, keys)
        self.game_hooks = self.hooks[game_scripts(self.catalog, self.world.scenario)]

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

    def hooks_of(self, thing: Thing, name: str) -> tuple[Hook, ...]:
        definition: Named | None = getattr(self.catalog, thing.kind).get(thing.type)
        return self.hooks[definition.script].get(name, ()) if definition and definition.script else ()

    def transact(self, action: Callable[..., object], *arguments: object) -> Outcome:
        """Do all of an action or none of it."""
        journal = self.world.journal
        happened = self.events = []
        self.in_transaction = True
        try:
            action(self, *arguments)
            return Outcome(happened, journal.commit())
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
            self._settle()

    def attempt(self, action: Callable[..., object], *arguments: object) -> Outcome:
        """As `transact`, but a hook that fails shows only in the events, not in `failures`."""
        failure_count = len(self.failures)
        outcome = self.transact(action, *arguments)
        del self.failures[failure_count:]
        return outcome

    def _settle(self) -> None:
        self.scratch.clear()
        if self._has_called:
            self._has_called = False
            self._refusal = None
            self.deferred.clear()
            self.warnings += self.scripts.settle(self)

    def run(self, hooks: Iterable[Hook], *arguments: object) -> bool:
        """Run `on...` hooks, unless the game has ended. Returns whether any answered true."""
        answered = False
        for hook in hooks:
            if self.world.status != "playing" or self._refusal:
                break
            answered = bool(self._call(hook, arguments)) or answered
        return answered

    def tell(self, thing: Thing, name: str, *arguments: object) -> bool:
        hooks = self.hooks_of(thing, name)
        return self.run(hooks, thing, *arguments) if hooks else False

    def tell_game(self, name: str, *arguments: object) -> bool:
        hooks = self.game_hooks.get(name)
        return self.run(hooks, *arguments) if hooks else False

    def ask(self, thing: Thing, name: str, *arguments: object, read: Callable[..., Any] | None = None) -> Any:
        """The first answer that is not nil or false; else False if any hook said so; else None."""
        verdict = None
        for hook in self.hooks_of(thing, name):
            answer = self.ask_hook(hook, (thing, *arguments), read)
            if answer is False:
                verdict = False
            elif answer is not None:
                return answer
        return verdict

    def ask_hook(self, hook: Hook, arguments: tuple[object, ...], read: Callable[..., Any] | None) -> Any:
        """Ask one question. `read(play, hook, answer)` checks an answer, and raises RuleError if it is wrong.

        Outside a transaction there is nothing to undo, so a failure is recorded and the answer is None.
        """
        was_asking, self.asking = self.asking, True
        is_alone = not self.in_transaction and not self.depth
        try:
            answer = self._call(hook, arguments)
            if read is None or answer is None or answer is False:
                return answer
            try:
                return read(self, hook, answer)
            except RuleError as error:
                raise self.blame(hook, f"{hook.name} {error}") from None
        except HookError as failure:
            if not is_alone:
                raise
            if all(failure.problem != known.problem for known in self.failures):
                self.failures.append(failure)
            return None
        finally:
            self.asking = was_asking
            if is_alone:
                self._settle()

    def _call(self, hook: Hook, arguments: tuple[object, ...]) -> Any:
        depth = self.depth
        if depth >= DEEPEST_NESTING:
            raise self.blame(hook, f"hooks keep triggering each other: {hook.name} is nested {depth} deep")
        if len(self.events) > MOST_EVENTS and self.in_transaction:
            raise self.blame(hook, f"hooks keep triggering each other: over {MOST_EVENTS:,} events in a turn")
        if not depth:
            self._hook_began_at = len(self.events)
        self._has_called = True
        self.depth = depth + 1
        try:
            answer = self.scripts.call(self, hook, arguments)
            while not depth and self.deferred:
                self.deferred.pop(0)()
        finally:
            self.depth = depth
        if self._refusal and not depth:
            raise self._refusal
        return answer

    def blame(self, hook: Hook, message: str) -> HookError:
        root = self.catalog.mods[hook.mod].root
        return HookError(hook, Problem(message, hook.mod, hook.file, hook.line, root))

    def refuse(self, text: Text | None) -> None:
        """A script's refusal, which waits for its hook to finish."""
        self._refusal = self._refusal or Refusal(text, said_since=self._hook_began_at)

    def emit(self, event: events.Event) -> None:
        self.events.append(event)
        listeners = self.game_hooks.get("onEvent")
        # While the first area is laid out there is no player yet, and no script may run.
        if listeners and hasattr(self.world, "player"):
            if self.unstarted_mods:
                listeners = tuple(hook for hook in listeners if hook.mod not in self.unstarted_mods)
            self.deliver(event, listeners)

    def deliver(self, event: events.Event, listeners: Iterable[Hook]) -> None:
        name = event.signal if isinstance(event, events.Emitted) else event.name
        if hearers := [hook for hook in listeners if hook.only_events is None or name in hook.only_events]:
            self.run(hearers, name, event.data if isinstance(event, events.Emitted) else event_data(event))

    def say(self, text: Text) -> None:
        # Not emitted: a listener that answered with a line of its own would never stop.
        self.events.append(events.Said(text))

    def narrate(self, template: str, **values: object) -> None:
        if self.scenario.narrate:
            self.say(Text.of(template, **values))

    def title(self, thing: Thing) -> str:
        definition = self.definition_or_biome(thing)
        return definition.title if definition else ""

    def end(self, status: Status, text: Text | None) -> None:
        world = self.world
        if world.status == "playing":
            world.journal.set(world, "status", status)
            world.journal.set(world, "ending", text)
            world.journal.set(world, "prompts", ())
            if text:
                self.say(text)
            self.events.append(events.Won(text) if status == "won" else events.Lost(text))
