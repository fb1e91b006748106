"""One sitting of text play: the game in hand, its autosave, and what the player has yet to read."""

from functools import cached_property
from time import monotonic

from tilewright.authoring.watcher import Watcher, reloaded_whole
from tilewright.coordinates import Square
from tilewright.errors import Error, Problem, UsageError, suggestion
from tilewright.game import Game
from tilewright.mods.text import Text
from tilewright.profile.settings import Settings
from tilewright.rules import events
from tilewright.saves.store import slots
from tilewright.saves.store.autosave import Autosaver
from tilewright.search import previews
from tilewright.search.hints import Hint
from tilewright.seeds import random_seed
from tilewright.terminal.safety import harmless
from tilewright.terminal.words import Words
from tilewright.view.scene import Scene

_RECALLED = 8
"""Messages shown again when a game is opened."""
_LONGEST_THOUGHT = 60
"""Seconds between two moves that count as play time."""


def about_save(slot: slots.Slot, words: Words) -> str:
    about = Text("damaged") if slot.damage else Text.of("{game}, turn {n}", game=slot.title, n=slot.turn)
    return f"{words(about)}  {slot.saved_at.astimezone():%Y-%m-%d %H:%M}"


def saved_games(words: Words) -> dict[str, str]:
    """A line about each slot, newest first."""
    return {slot.name: f"{harmless(slot.name)}  {about_save(slot, words)}" for slot in slots.list_slots()}


class Session:
    def __init__(
        self, game: Game, settings: Settings, words: Words, slot: str | None = None, *, dev: bool = False
    ) -> None:
        self.settings, self.words = settings, words
        self._watcher = Watcher(game.content) if dev else None
        self.is_over = False
        self._earlier_problems: dict[Problem, None] = {}
        self._adopt(game, slot)

    def _adopt(self, game: Game, slot: str | None) -> None:
        self.game = game
        self.slot = None if slot is None or slot.startswith(slots.AUTOSAVE) else slot
        """Where the player last saved or loaded it."""
        game.extras.was_reloaded |= self.slot is not None
        self.messages = [
            self.words(text) for text in (*list(game.playthrough.log)[-_RECALLED:], *game.notices)
        ]
        self._fresh_in_log = min(_RECALLED, len(game.playthrough.log))
        self._autosaver, self._is_touched = Autosaver(game), False
        self._plan: tuple[str, ...] = ()
        self._last_move_at = monotonic()
        self._forget_scene()

    def _forget_scene(self) -> None:
        for name in ("scene", "dangers"):
            vars(self).pop(name, None)

    @cached_property
    def scene(self) -> Scene:
        return self.game.scene()

    @cached_property
    def dangers(self) -> list[Square]:
        is_wanted = self.settings.danger_previews and self.game.definition.danger_previews
        return list(previews.dangers(self.game)) if is_wanted else []

    @property
    def problems(self) -> list[Problem]:
        """Scripts' failures and warnings in all games of the sitting, once each, oldest first."""
        self._earlier_problems |= dict.fromkeys((*self.game.warnings, *self.game.errors))
        return list(self._earlier_problems)

    def older_messages(self, count: int) -> list[str]:
        log = self.scene.log
        return [self.words(text) for text in log[: max(0, len(log) - self._fresh_in_log)][-count:]]

    def clear_messages(self) -> None:
        self.messages, self._fresh_in_log = [], 0

    def tell(self, text: Text) -> None:
        self.messages.append(self.words(text))

    def tell_error(self, error: Error) -> None:
        self.messages += map(harmless, str(error).split("\n"))

    def move(self, move: str) -> list[events.Event]:
        revision, happened = self.game.revision, self.game.act(move)
        if self.game.revision != revision:
            self._plan = self._plan[1:] if self._plan[:1] == (move,) else ()
            self.game.extras.play_seconds += min(_LONGEST_THOUGHT, monotonic() - self._last_move_at)
            self._last_move_at, self._is_touched = monotonic(), True
        self._hear(happened)
        return happened

    def run_lua(self, source: str) -> None:
        """As the scenario's mod."""
        if self._watcher is None:
            raise UsageError("Lua can be run only with --dev.")
        self._hear(self.game.run_snippet(self.game.definition.mod, source))

    def _hear(self, happened: list[events.Event]) -> None:
        self._forget_scene()
        for event in happened:
            if isinstance(event, events.Restarted):
                self.clear_messages()
            elif isinstance(event, events.Said | events.Refused) and event.text:
                self.tell(event.text)
                self._fresh_in_log += 1
            elif isinstance(event, events.HookFailed):
                self._earlier_problems[event.problem] = None
                self.tell(Text("A script failed, and its turn is undone. The move skip-hook turns it off."))
        self._poke_autosave()

    def catch_up(self) -> bool:
        """Call while waiting for the player. Returns whether there is something new to show."""
        has_reloaded = self._watcher is not None and bool(self._watcher.changes())
        if has_reloaded:
            self._reload()
        return self._poke_autosave() or has_reloaded

    def _reload(self) -> None:
        self.clear_messages()
        self._earlier_problems = dict.fromkeys(self.problems)
        try:
            self.game.reload(reloaded_whole(self.game.content))
        except Error as error:
            self.tell_error(error)
            self.tell(Text("The last good content stays in play."))
            return
        catalog = self.game.content.catalog
        self.words.use(catalog, self.settings.language)
        self._forget_scene()
        self.messages += [harmless(str(warning)) for warning in catalog.warnings]
        self.messages += map(self.words, (*self.game.notices, Text("Reloaded.")))

    def _poke_autosave(self) -> bool:
        """Returns whether there is news of it. A game that was only looked at is not worth a slot."""
        news = self._autosaver.poke() if self._is_touched else []
        self.messages += map(self.words, news)
        return bool(news)

    def finish_autosave(self) -> None:
        """Raises SaveError."""
        if self._is_touched:
            self._autosaver.flush()

    def save(self, slot: str = "") -> None:
        slot = slot or slots.quick_slot(self.game.scenario)
        self.game.save(slots.path_for(slot))
        self.slot = slot
        self.messages += map(self.words, self.game.notices)
        self.tell(Text.of("Saved as {slot}.", slot=slot))

    def load(self, slot: str = "") -> None:
        slot = slot or slots.quick_slot(self.game.scenario)
        self._replace_game(Game.load(self.game.content, slots.find(slot)), slot)
        self.tell(Text.of("Loaded {slot}.", slot=slot))

    def play_again(self) -> None:
        self._replace_game(Game.new(self.game.content, self.game.scenario, random_seed()), None)

    def _replace_game(self, game: Game, slot: str | None) -> None:
        failure = None
        try:
            self.finish_autosave()
        except Error as error:
            failure = error
        self._earlier_problems = dict.fromkeys(self.problems)
        self._adopt(game, slot)
        if failure:
            self.tell_error(failure)

    def hint(self) -> None:
        if not self.game.definition.hints:
            self.tell(Text("This game gives no hints."))
            return
        hint = Hint(self.game, self._plan)
        while (solution := hint.advance(0.2)) is None:
            pass
        self._plan = hint.plan
        if hint.move is None:
            is_lost = solution.result == "impossible"
            self.tell(Text("There is no way to win from here.") if is_lost else Text("No hint was found."))
        elif solution.result == "won":
            self.tell(Text.of("Hint: {move}", move=hint.move))
        else:
            self.tell(Text.of("No sure win was found. Perhaps: {move}", move=hint.move))

    def set_language(self, language: str) -> None:
        catalog = self.game.content.catalog
        known = sorted({"en", *catalog.locales})
        if language not in known:
            advice = suggestion(language, known) or f" The languages are: {', '.join(known)}."
            raise UsageError(f"No mod supplies the language {language!r}.{advice}")
        self.words.use(catalog, language)
        self.settings = Settings.load()
        self.settings.language = language
        self.settings.save()

    def quit(self) -> None:
        self.is_over = True
