"""Finding the hooks that apply, and calling them: one inside another, within limits."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

from tilewright.errors import Problem
from tilewright.mods.schema.fields import Named
from tilewright.mods.text import Text
from tilewright.rules import events
from tilewright.rules.hooks.lua_names import event_data
from tilewright.rules.hooks.ports import Hook, HookError, Refusal, RuleError, Scripts
from tilewright.world.things import Entity
from tilewright.world.world import Thing

if TYPE_CHECKING:
    from tilewright.rules.play import Play

DEEPEST_NESTING = 40
MOST_EVENTS = 100_000
_MOST_EVENT_NAMES = 1_000
_MOST_ANSWERS_KEPT = 2_000
_LOOKS = frozenset({"getHud", "getSprite", "getGlyph", "getDescription", "getMarks"})
"""Every scene asks these, and few of their answers change from one to the next."""
HookTable = dict[str, tuple[Hook, ...]]


class Listeners(dict[str, tuple[Hook, ...]]):
    """By the name of an event, the `onEvent` hooks that hear it."""

    def __init__(self, hooks: tuple[Hook, ...]) -> None:
        self._hooks = hooks

    def __missing__(self, name: str) -> tuple[Hook, ...]:
        hearers = tuple(
            [hook for hook in self._hooks if hook.only_events is None or name in hook.only_events]
        )
        # Scripts may make up names without end.
        return self.setdefault(name, hearers) if len(self) < _MOST_EVENT_NAMES else hearers


class HookIndex(dict[tuple[str, ...], HookTable]):
    """Maps a list of scripts to their hooks by name, in order, without the ones that were skipped."""

    def __init__(self, scripts: Scripts, skipped: frozenset[str] = frozenset()) -> None:
        super().__init__()
        self._scripts = scripts
        self.skipped = skipped
        self.listeners: dict[tuple[Hook, ...], Listeners] = {}

    def __missing__(self, files: tuple[str, ...]) -> HookTable:
        table: HookTable = {}
        for file in dict.fromkeys(files):
            for name, hook in self._scripts.hooks_in(file).items():
                if hook.key not in self.skipped:
                    table[name] = (*table.get(name, ()), hook)
        self[files] = table
        return table


@lru_cache(maxsize=2)
def hook_index(scripts: Scripts, skipped: frozenset[str]) -> HookIndex:
    """Shared by games, so that each new one does not work the same tables out again."""
    return HookIndex(scripts, skipped)


class Dispatch:
    def __init__(self, play: "Play", scripts: Scripts) -> None:
        self._play, self._world, self._catalog, self._scripts = play, play.world, play.catalog, scripts
        self.skip(frozenset())
        self.unstarted_mods: set[str] = set()
        """Mods whose `onStart` is still to come. They are told of events only once it has run."""
        self.asking = False
        """True while a question hook runs."""
        self.depth = 0
        """How many hooks are running, one inside another."""
        self.deferred: list[Callable[[], None]] = []
        """Work put off until the outermost hook returns, because the stack was too deep for it."""
        self.performing: tuple[str, int] | None = None
        """The action whose hook is running, and at what depth."""
        self.has_called = False
        self.call_count = 0
        self._refusal: Refusal | None = None
        self._hook_began_at = 0
        self._answers: dict[object, tuple[Any, Any]] = {}
        self._answers_area: object = None

    def skip(self, keys: frozenset[str]) -> None:
        self.index = hook_index(self._scripts, keys)
        of_mods = (file for mod in self._catalog.mods.values() for file in mod.scripts)
        self.of_game = self.index[(*self._play.scenario.script, *of_mods)]
        """Those that hear a whole game: the scenario's, then each mod's own."""
        hooks = self.of_game.get("onEvent")
        self.listeners = self.index.listeners.setdefault(hooks, Listeners(hooks)) if hooks else None

    def of(self, thing: Thing, name: str) -> tuple[Hook, ...]:
        definition: Named | None = getattr(self._catalog, thing.kind).get(thing.type)
        return self.index[definition.script].get(name, ()) if definition and definition.script else ()

    def of_statuses(self, entity: Entity, name: str) -> list[Hook]:
        hooks: list[Hook] = []
        for status in sorted(entity.statuses):
            hooks += self.index[self._catalog.status[status].script].get(name, ())
        return hooks

    def tell_bearer(self, entity: Entity, name: str, *arguments: object) -> None:
        """The entity, and then its statuses."""
        self.tell(entity, name, *arguments)
        if entity.statuses and (hooks := self.of_statuses(entity, name)):
            self.run(hooks, entity, *arguments)

    def tell_action(self, action: str, name: str, *arguments: object) -> None:
        outer, self.performing = self.performing, (action, self.depth + 1)
        try:
            self.run(self.index[self._catalog.action[action].script].get(name, ()), *arguments)
        finally:
            self.performing = outer

    def ask_action(self, action: str, name: str, read: Callable[..., Any] | None = None) -> Iterator[Any]:
        """Each of its scripts' answers about the player, asked for as it is needed."""
        for hook in self.index[self._catalog.action[action].script].get(name, ()):
            outer, self.performing = self.performing, (action, self.depth + 1)
            try:
                answer = self.ask_one(hook, (self._world.player,), read)
            finally:
                self.performing = outer
            yield answer

    def settle(self) -> list[Problem]:
        """After a transaction or a lone question that called a hook. Returns the scripts' warnings."""
        self.has_called, self._refusal = False, None
        self.deferred.clear()
        return self._scripts.settle(self._play)

    def run(self, hooks: Iterable[Hook], *arguments: object) -> bool | None:
        """Run `on...` hooks, unless the game has ended. Of their answers, True beats False beats None."""
        verdict: bool | None = None
        for hook in hooks:
            if self._world.status != "playing" or self._refusal:
                break
            answer = self._call(hook, arguments)
            if answer is not None and not verdict:
                verdict = answer
        return verdict

    def tell(self, thing: Thing, name: str, *arguments: object) -> bool | None:
        hooks = self.of(thing, name)
        return self.run(hooks, thing, *arguments) if hooks else None

    def tell_game(self, name: str, *arguments: object) -> bool | None:
        hooks = self.of_game.get(name)
        return self.run(hooks, *arguments) if hooks else None

    def ask(self, thing: Thing, name: str, *arguments: object, read: Callable[..., Any] | None = None) -> Any:
        """The first answer that is not nil or false; else False if any hook said so; else None."""
        verdict = None
        for hook in self.of(thing, name):
            answer = self.ask_one(hook, (thing, *arguments), read)
            if answer is False:
                verdict = False
            elif answer is not None:
                return answer
        return verdict

    def ask_one(self, hook: Hook, arguments: tuple[object, ...], read: Callable[..., Any] | None) -> Any:
        """Ask one question. `read(play, hook, answer)` checks an answer, and raises RuleError if it is wrong.

        Outside a transaction there is nothing to undo, so a failure is recorded and the answer is None.
        """
        was_asking, self.asking = self.asking, True
        is_alone = not self._play.in_transaction and not self.depth
        try:
            if is_alone and hook.name in _LOOKS:
                return self._recall(hook, arguments, read)
            return self._answer(hook, arguments, read)
        except HookError as failure:
            if not is_alone:
                raise
            if all(failure.problem != known.problem for known in self._play.failures):
                self._play.failures.append(failure)
            return None
        finally:
            self.asking = was_asking
            if is_alone:
                self._play.settle()

    def _answer(self, hook: Hook, arguments: tuple[object, ...], read: Callable[..., Any] | None) -> Any:
        answer = self._call(hook, arguments)
        if read is None or answer is None or answer is False:
            return answer
        try:
            return read(self._play, hook, answer)
        except RuleError as error:
            raise self.blame(hook, f"{hook.name} {error}") from None

    def _recall(self, hook: Hook, arguments: tuple[object, ...], read: Callable[..., Any] | None) -> Any:
        """The last answer, unless something that went into it has changed."""
        key, area = (hook, arguments, read), self._world.player.area
        # They hold the things that they are about, and with those, their area.
        if area is not self._answers_area or len(self._answers) >= _MOST_ANSWERS_KEPT:
            self._answers, self._answers_area = {}, area
        answer, reads = self._answers.get(key, (None, None))
        if reads is None or not self._scripts.reads_alike(self._play, reads):
            answer, _ = self._answers[key] = self._scripts.watch(partial(self._answer, hook, arguments, read))
        return answer

    def _call(self, hook: Hook, arguments: tuple[object, ...]) -> Any:
        play, depth = self._play, self.depth
        if depth >= DEEPEST_NESTING:
            raise self.blame(hook, f"hooks keep triggering each other: {hook.name} is nested {depth} deep")
        if len(play.events) > MOST_EVENTS and play.in_transaction and self._has_too_many_events():
            raise self.blame(hook, f"hooks keep triggering each other: over {MOST_EVENTS:,} events in a turn")
        if not depth:
            self._hook_began_at = len(play.events)
        self.has_called = True
        self.call_count += 1
        self.depth = depth + 1
        try:
            answer = self._scripts.call(play, hook, arguments)
            while not depth and self.deferred:
                self.deferred.pop(0)()
        finally:
            self.depth = depth
        if self._refusal and not depth:
            raise self._refusal
        return answer

    def _has_too_many_events(self) -> bool:
        """A script may change every square of an area, however large, and put something on it."""
        squares = max(len(area.tiles) for area in self._world.areas.values())
        return len(self._play.events) > 2 * squares

    def blame(self, hook: Hook, message: str) -> HookError:
        root = self._catalog.mods[hook.mod].root
        return HookError(hook, Problem(message, hook.mod, hook.file, hook.line, root))

    def refuse(self, text: Text | None) -> None:
        """A script's refusal, which waits for its hook to finish."""
        self._refusal = self._refusal or Refusal(text, said_since=self._hook_began_at)

    def deliver(self, event: events.Event, listeners: Listeners) -> None:
        name = event.signal if isinstance(event, events.Emitted) else event.name
        hearers: Sequence[Hook] = listeners[name]
        if self.unstarted_mods:
            hearers = [hook for hook in hearers if hook.mod not in self.unstarted_mods]
        # While the first area is laid out there is no player yet, and no script may run.
        if hearers and hasattr(self._world, "player"):
            self.run(hearers, name, event.data if isinstance(event, events.Emitted) else event_data(event))
