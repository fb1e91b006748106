"""Dev mode: it watches the mods' files, and keeps what there is to say about them."""

from pathlib import Path
from time import perf_counter

from tilewright.authoring.watcher import Watcher, reloaded_whole
from tilewright.errors import ContentError, Error, Problem
from tilewright.game import Game
from tilewright.mods.catalog import Catalog
from tilewright.mods.text import Text
from tilewright.session.commands import Command, Commands, Offer
from tilewright.window.app import App
from tilewright.window.dev import bar, new_test
from tilewright.window.dev.console import Console, Transcript
from tilewright.window.dev.status import DevStatus
from tilewright.window.dialogs import Dialog
from tilewright.window.menus.games import GamesScreen
from tilewright.window.menus.options import ChoiceList, NumberEntry
from tilewright.window.menus.records import RecordsScreen
from tilewright.window.mods import changes
from tilewright.window.play.panels import Panel
from tilewright.window.play.questions import HookFailure
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import Ui

POLL_SECONDS = 0.12
SETTLE_SECONDS = 0.02
"""Files must be still for this long, since a save may come in pieces."""
POLLING_SHARE = 0.03
"""Of the time, at most. Only a mod of thousands of files is looked at less often because of it."""
_SHOWING_CONTENT = (GamesScreen, ChoiceList, NumberEntry, RecordsScreen, HookFailure, Panel)


class DevMode(DevStatus):
    height = bar.HEIGHT

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.transcript = Transcript()
        self._content = app.content
        self._watcher = Watcher(app.content)
        self._changed: set[Path] = set()
        self._written: set[Path] = set()
        self._edited_mods: list[str] = []
        self._trail: new_test.Trail | None = None
        self._poll_at, self._look_seconds = 0.0, POLLING_SHARE

    def update(self) -> float:
        """Returns the seconds until it wants calling again."""
        app = self.app
        self._follow()
        if app.now >= self._poll_at:
            began = perf_counter()
            saved = self._watcher.changes() - self._written
            # The quickest look is the measure, so that a busy moment does not delay the next.
            self._look_seconds = min(self._look_seconds, perf_counter() - began)
            self._poll_at = app.now + max(POLL_SECONDS, self._look_seconds / POLLING_SHARE)
            self._written.clear()
            if saved:
                self._changed |= saved
                self._poll_at = app.now + SETTLE_SECONDS
            elif self._changed and self.is_active:
                self._reload()
        return self._poll_at - app.now

    def _follow(self) -> None:
        """Keep up with what other screens have done."""
        app, play = self.app, self.play
        if app.content is not self._content:
            self._content, self._watcher, self.errors = app.content, Watcher(app.content), []
            self._changed.clear()
        game = play.session.game if play else None
        if game is not (self._trail and self._trail.game):
            self._trail, self.is_map_stale = new_test.Trail(game) if game else None, False
            app.repaint()
        elif self._trail and self._trail.follow():
            self.is_map_stale = False
            app.repaint()

    def _reload(self) -> None:
        app, before = self.app, self.app.content.catalog
        changed, self._changed = self._changed, set()
        edited = [
            mod.id for mod in before.mods.values() if any(path.is_relative_to(mod.root) for path in changed)
        ]
        self._edited_mods = list(dict.fromkeys([*edited, *self._edited_mods]))
        try:
            notices = changes.adopt(app, reloaded_whole(app.content))
        except Error as error:
            self.errors = list(error.problems) if isinstance(error, ContentError) else [Problem(str(error))]
            app.toasts.clear()
            app.repaint()
            return
        self._content, self.errors = app.content, []
        # These show the old content. The play screen opens its panels again if they still apply.
        for screen in [one for one in app.screens if isinstance(one, _SHOWING_CONTENT)]:
            app.close(screen)
        if self._trail:
            self._trail.follow()
            self._trail.game.extras.was_reloaded = True
            self.is_map_stale |= _layout_of(self._trail.game, before) != _layout_of(self._trail.game)
        app.toast(Text.of("Reloaded {files}", files=", ".join(sorted({path.name for path in changed})[:3])))
        for notice in notices:
            app.toast(notice, is_bad=True)

    def offers(self) -> list[Offer]:
        return DEV.on(self)

    def paint(self, ui: Ui) -> None:
        bar.paint(ui, self, dict(zip(DEV, self.offers(), strict=True)))

    def toggle_console(self) -> None:
        if isinstance(self.app.top, Console):
            self.app.top.close()
        elif play := self.play:
            self.transcript.mod = self.transcript.mod or next(iter(self._mods_in_work()), "")
            self.app.open(Console(play.table, self.transcript))

    def toggle_problems(self) -> None:
        if isinstance(self.app.top, bar.ProblemList):
            self.app.top.close()
        else:
            self.app.open(bar.ProblemList(self))

    def restart(self) -> None:
        if play := self.play:
            self.app.screens = [play]
            play.session.act("restart")
            self._follow()

    def _mods_in_work(self) -> list[str]:
        """Those that were edited, latest first, and then those that were given with --mod."""
        content = self.app.content
        given = {request.path.resolve() for request in changes.given_for_this_run(content)}
        named = [
            mod.id for mod in reversed(content.catalog.mods.values()) if Path(mod.root).resolve() in given
        ]
        return [mod for mod in (*self._edited_mods, *named) if mod in content.catalog.mods]

    def record_test(self) -> None:
        self._follow()
        if self._trail is None:
            return
        app = self.app
        try:
            test = new_test.new_test(self._trail, self._mods_in_work())
        except Error as error:
            reasons = error.reasons if isinstance(error, new_test.NoTest) else changes.reasons_of(error)
            app.open(Dialog(app, Text("No test was written"), reasons, is_bad=True))
            return
        if not test.differences:
            self._write(test)
            return
        told: list[Words] = [_ENDS_ELSEWHERE, "", *test.differences]
        choices = [(Text("Write it anyway"), lambda: self._write(test)), (Text("Restart"), self.restart)]
        app.open(Dialog(app, Text("The test would end elsewhere"), told, choices))

    def _write(self, test: new_test.NewTest) -> None:
        if self.app.attempt(test.change.write):
            # A new test changes nothing in play, and a reload would cost the undo history.
            self._written.add(test.folder / new_test.FILE)
            file = f"{test.folder.resolve().name}/{new_test.FILE}"
            self.app.toast(Text.of("Wrote [test.{name}] in {file}", name=test.name, file=file))


DEV: Commands[DevMode] = Commands(
    "dev",
    Command("console", Text("Lua console"), "F2", DevMode.toggle_console, lambda dev: dev.is_playing),
    Command("record", Text("Record a test"), "F3", DevMode.record_test, lambda dev: dev.is_playing),
    Command("problems", Text("Problems"), "F4", DevMode.toggle_problems, lambda dev: dev.is_active),
    Command("restart", Text("Restart"), "F6", DevMode.restart, lambda dev: dev.is_playing),
)
_ENDS_ELSEWHERE = Text(
    "A test makes the moves from the start, under today's files, without console edits or other mods. "
    "It would expect what this game does not show:"
)


def _layout_of(game: Game, catalog: Catalog | None = None) -> list[object]:
    """What the areas that already exist were built from, and so what a reload cannot change."""
    catalog, world = catalog or game.content.catalog, game.play.world
    sources = [
        (catalog.scenario[game.scenario], {"start", "grid", "player", "inventory"}),
        *((catalog.area.get(grid.origin or ""), {"map", "legend"}) for grid in world.grids.values()),
        *((catalog.grid.get(grid.type or ""), None) for grid in world.grids.values()),
        *((catalog.biome.get(name), None) for name in sorted({a.biome or "" for a in world.areas.values()})),
    ]
    return [source and source.model_dump(include=fields) for source, fields in sources]
