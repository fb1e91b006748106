"""The terminal's side of a Session: what the player has yet to read."""

from collections.abc import Iterable, Mapping, Sequence
from math import inf
from pathlib import Path
from time import monotonic

from rich.text import Text as Line

from tilewright.authoring.watcher import Watcher, reloaded_whole
from tilewright.content import Content
from tilewright.coordinates import Square
from tilewright.errors import Error, Problem, UsageError
from tilewright.game import Game
from tilewright.mods.schema.mechanics import BadgeDef, OptionValue
from tilewright.mods.text import Text, Verbatim, advised
from tilewright.profile.records import Records
from tilewright.profile.settings import Settings
from tilewright.rules import events
from tilewright.rules.moves.notation import action_move
from tilewright.saves.store import slots
from tilewright.seeds import random_seed
from tilewright.session.choices import earned
from tilewright.session.controller import Session
from tilewright.session.keeper import Keeps
from tilewright.session.ports import Page
from tilewright.session.start import note_going_back, profile_complaints
from tilewright.terminal.pages import things
from tilewright.terminal.pages.area_map import map_lines
from tilewright.terminal.pages.records import badges, journal
from tilewright.terminal.pages.sheet import sheet_lines
from tilewright.terminal.panels import Panels
from tilewright.terminal.safety import harmless
from tilewright.terminal.words import Words
from tilewright.view.scene import ActionView, Scene

_RECALLED = 8
"""Messages shown again when a game is opened."""
_BRIEF_SEARCH_MB = 8


class TextPlay:
    """Subclasses take the input."""

    keeps: Keeps = "always"
    argument = ""
    """What followed the word of the command that is being obeyed."""
    is_over = False
    thinking_seconds = 0.0
    """Of each pause, to seek the par, and again to learn whether a win is left. A pipe has no pauses."""
    badge_notices: Sequence[str] = ()
    badge_told_at = -inf
    _problems_told = 0

    def __init__(self, game: Game, settings: Settings, slot: str | None = None, *, dev: bool = False) -> None:
        self._content = game.content
        """A game that was loaded without some of these mods has its own."""
        self.settings, self.records = settings, Records.load()
        self.words = Words(game.content.catalog, settings.language)
        self._watcher = Watcher(game.content) if dev else None
        self._earlier_problems: dict[Problem, None] = {}
        self._new_badges: list[BadgeDef] = []
        self.begin(game, slot)
        self.messages += map(harmless, profile_complaints(settings, self.records, game.content.catalog))

    def begin(self, game: Game, slot: str | None) -> None:
        if slot is not None:
            note_going_back(game)
        self.slot = None if slot is None or slot.startswith(slots.AUTOSAVE) else slot
        """Where the player last saved or loaded it."""
        self.messages: list[str] = []
        self.session = Session(game, self, self.settings, self.records, self.keeps)
        recalled = self.session.scene.log[-_RECALLED:]
        self.messages += map(self.words, (*recalled, *game.notices))
        self._fresh_in_log = len(recalled)
        self._tell_of_badges()

    @property
    def now(self) -> float:
        return monotonic()

    @property
    def dangers(self) -> list[Square]:
        self.session.pilot.weigh(seconds=inf)
        return list(self.session.pilot.dangers)

    @property
    def problems(self) -> list[Problem]:
        """Scripts' failures and warnings in all games of the sitting, once each, oldest first."""
        self._earlier_problems |= dict.fromkeys((*self.session.game.warnings, *self.session.game.errors))
        return list(self._earlier_problems)

    def untold_problems(self) -> list[Problem]:
        untold, self._problems_told = self.problems[self._problems_told :], len(self.problems)
        return untold

    def older_messages(self, count: int) -> list[str]:
        log = self.session.scene.log
        return [self.words(text) for text in log[: max(0, len(log) - self._fresh_in_log)][-count:]]

    def clear_messages(self) -> None:
        self.messages, self._fresh_in_log = [], 0

    def show(self, happened: Sequence[events.Event], move: str = "") -> None:
        for event in happened:
            if isinstance(event, events.Restarted):
                self.clear_messages()
            elif isinstance(event, events.Said | events.Refused) and event.text:
                self.tell(event.text)
                self._fresh_in_log += 1
            elif isinstance(event, events.HookFailed):
                self._earlier_problems[event.problem] = None
                self.tell(Text("A script failed, and its turn is undone. The move skip-hook turns it off."))
        if self.session.keeper.is_best_score and any(
            isinstance(e, events.Won | events.Lost) for e in happened
        ):
            self.tell(Text("A new best!"))
        if any(isinstance(event, events.Won) for event in happened) and (game := self.session.next_game):
            self._tell_of_next(game.title)
        self._tell_of_badges()

    def _tell_of_next(self, title: str) -> None:
        self.tell(Text.of("The command `next` leads on to {game}.", game=title))

    def _tell_of_badges(self) -> None:
        """After the move's own messages, which might otherwise push them out of view."""
        if self._new_badges:
            self.badge_notices = [
                self.words(Text.of("Badge earned: {badge}. {how}", badge=badge.title, how=badge.description))
                for badge in self._new_badges
            ]
            self.messages += self.badge_notices
            self.badge_told_at, self._new_badges = self.now, []

    def show_notice(self, sound: str = "") -> None:
        pilot = self.session.pilot
        was_asked = pilot.is_thinking
        while pilot.is_thinking:
            pilot.think()
        if was_asked and pilot.hope.is_lost:
            pilot.hope.settle()
        if pilot.notice and not pilot.doomed:
            self.tell(pilot.notice)
        elif not pilot.notice:
            self._tell_if_hopeless()
        pilot.notice = None

    def _tell_if_hopeless(self) -> None:
        hope = self.session.pilot.hope
        notice = hope.notice(self.asked_by("rewind"), self.asked_by("restart")) if hope.is_lost else None
        if notice and hope.is_settled and self.words(notice) not in self.messages:
            self.tell(notice)

    def asked_by(self, command: str) -> str:
        """What the player types for it."""
        retry = self.session.game.definition.retry
        return f"`{action_move(retry) if retry and command == 'restart' else command}`"

    def look_for_hope(self) -> None:
        """Call after each line, where lines are typed. It is brief, since the reply waits for it."""
        if not (hope := self.session.pilot.hope).is_settled:
            hope.settle(_BRIEF_SEARCH_MB)
            self._tell_if_hopeless()

    def tell(self, words: Text | str, is_bad: bool = False) -> None:
        self.messages += [self.words(words)] if isinstance(words, Text) else map(harmless, words.split("\n"))

    def report(self, title: Text, error: Error) -> None:
        raise error

    def thumbnail(self, scene: Scene) -> None:
        return None

    def read_out(self, lines: Iterable[Line]) -> None:
        """In place of the game."""
        raise NotImplementedError

    def help(self) -> Iterable[Line]:
        raise NotImplementedError

    def open(self, page: Page) -> None:
        game, scene, words = self.session.game, self.session.scene, self.words
        match page:
            case "map":
                self.read_out(map_lines(scene, game.visited_areas(), words))
            case "log":
                self.read_out(words.plain(scene.log))
            case "journal":
                self.records.refresh()
                self.read_out(journal(self.records, game.content.catalog, game.scenario, words))
            case "actions":
                self.read_out(things.actions(self.session, words))
            case "sheet":
                self.read_out(sheet_lines(game, scene, words))
            case _:
                self.read_out(self.help())

    def read_badges(self) -> None:
        self.records.refresh()
        self.read_out(badges(self.records, self._content.catalog, self.words))

    def read_question(self) -> None:
        lines = list(Panels(self.session.scene, self.words).prompt())
        self.read_out(lines or self.words.plain([Text("No question is open.")]))

    def fire(self) -> None:
        """Only keys aim."""

    def aim(self, step: int) -> None:
        self.fire()

    def aim_action(self, action: ActionView) -> None:
        """Only keys aim."""

    def show_badge(self, badge: BadgeDef) -> None:
        self._new_badges.append(badge)

    def ask_to_restart(self) -> None:
        self.session.act("restart")

    def save_slot(self, slot: str) -> None:
        slot = slot or self.session.quick_slot
        self.session.keeper.save(slots.path_for(slot), Text.of("Saved as {slot}.", slot=Verbatim(slot)))
        self.slot = slot

    def load_slot(self, slot: str) -> None:
        self.load(slots.find(slot := slot or self.session.quick_slot), slot)

    def load(self, path: Path, slot: str = "") -> None:
        slot = slot or slots.describe(path).name
        self.session.keeper.flush()
        self._replace_game(self.chosen(Game.load(self._content, path)), slot)
        self.tell(Text.of("Loaded {slot}.", slot=Verbatim(slot)))

    def chosen(self, game: Game) -> Game:
        """With or without the mods that would join it. A pipe cannot be asked."""
        return game

    def play_again(self) -> None:
        self._play_new(self.session.game.scenario, self.session.game.options)

    def play_next(self) -> None:
        if following := self.session.next_game:
            self._play_new(following.id, {})
        else:
            self.tell(Text("Only a win leads on, and not in every game."))

    def _play_new(self, scenario: str, options: Mapping[str, OptionValue]) -> None:
        self.records.refresh()
        held = earned(self._content.catalog, self.records)
        self._replace_game(
            Game.new(self._content, scenario, random_seed(), options=options, badges=held), None
        )

    def _replace_game(self, game: Game, slot: str | None) -> None:
        failure = self.session.keeper.secure()
        self._earlier_problems = dict.fromkeys(self.problems)
        self.begin(game, slot)
        if failure:
            self.tell(failure.words)

    def run_lua(self, source: str) -> None:
        if self._watcher is None:
            raise UsageError(Text("Lua can be run only with --dev."))
        self.session.run_lua(self.session.game.definition.mod, source)

    def use_content(self, content: Content) -> None:
        self.words.use(content.catalog, self.settings.language)

    def catch_up(self) -> bool:
        """Call while waiting for the player. Returns whether there is something new to show."""
        has_changed = self._watcher is not None and bool(self._watcher.changes())
        if has_changed:
            self._reload()
        told, scene = len(self.messages), self.session.scene
        self.session.keeper.keep_up()
        self.session.seek_par(self.thinking_seconds)
        if self.thinking_seconds:
            self.session.pilot.hope.update(self.thinking_seconds)
        return has_changed or self.session.scene is not scene or len(self.messages) > told

    def _reload(self) -> None:
        game = self.session.game
        self.clear_messages()
        self._earlier_problems = dict.fromkeys(self.problems)
        try:
            usual = reloaded_whole(self._content)
            self.session.reload(usual if game.content is self._content else reloaded_whole(game.content))
            self._content = usual
            news: list[Text | str] = [
                *map(str, game.content.catalog.warnings),
                *game.notices,
                Text("Reloaded."),
            ]
        except Error as error:
            news = [str(error), Text("The last good content stays in play.")]
        for words in news:
            self.tell(words)

    def set_language(self, language: str) -> None:
        content = self._content
        known = sorted({"en", *content.catalog.locales})
        if language not in known:
            fault = Text.of("No mod supplies the language '{code}'.", code=Verbatim(language))
            advice = Text.of("The languages are: {codes}.", codes=Verbatim(", ".join(known)))
            raise UsageError(advised(fault, language, known, advice))
        self.settings.language = language
        self.use_content(content)
        self.settings.save()
