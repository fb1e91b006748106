"""The dialogs of a game: its menu, and what is asked before it is left, restarted or played on."""

from functools import partial

from tilewright.errors import Error, Problem
from tilewright.mods.text import Text
from tilewright.session.commands import Effect, Offer
from tilewright.session.controller import Session
from tilewright.session.game_commands import GAME
from tilewright.window import flow
from tilewright.window.app import App
from tilewright.window.dialogs import Choice, Dialog, Menu
from tilewright.window.toolkit.painter import Words


class PauseMenu(Menu):
    title = Text("Paused")

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._session = session

    def entries(self) -> list[tuple[Words, Effect | None]]:
        app, session = self.app, self._session
        return [
            (Text("Resume"), self.close),
            *[(Text("Rewind"), self._rewind)] * bool(session.pilot.hope.way_back),
            (Text("Save"), partial(app.go, "saves", session, True)),
            (Text("Load"), partial(app.go, "saves", session)),
            (Text("Restart"), self._restart),
            (Text("Help"), partial(session.front.open, "help")),
            (Text("Character"), partial(session.front.open, "sheet")),
            (Text("Journal"), partial(session.front.open, "journal")),
            (Text("Settings"), partial(app.go, "settings")),
            (Text("Title screen"), partial(self._leave, partial(flow.to_title, app))),
            (Text("Quit"), partial(self._leave, app.quit)),
        ]

    def _rewind(self) -> None:
        self.close()
        self._session.pilot.hope.rewind()

    def _restart(self) -> None:
        self.close()
        self._session.restart()

    def _leave(self, go: Effect) -> None:
        if is_safe_to_leave(self.app, self._session, go):
            go()


class _UnsavedWarning(Dialog):
    pass


def is_safe_to_leave(app: App, session: Session, leave: Effect) -> bool:
    """If the game cannot be saved, the player is asked whether to `leave` all the same."""
    failure = session.keeper.flush()
    if failure and not isinstance(app.top, _UnsavedWarning):
        choices = [(Text("Leave without saving"), leave)]
        warning = _UnsavedWarning(app, Text("Your game is not saved"), [failure.words], choices, is_bad=True)
        warning.focus = "Cancel"
        app.open(warning)
    return failure is None


class RestartQuestion(Dialog):
    def __init__(self, app: App, session: Session) -> None:
        self._restart = partial(session.act, "restart")
        self._has_retry = bool(session.game.definition.retry)
        warning = Text("This game starts over, with the same seed.")
        if self._has_retry:
            warning = Text("The whole game starts over, and not just this level.")
        super().__init__(app, Text("Restart?"), [warning], [(Text("Restart"), self._restart)])

    def offers(self) -> list[Offer]:
        # Where the key retries, pressing it once too often must not cost the whole game.
        again = self.back if self._has_retry else partial(self.choose, self._restart)
        return [GAME["restart"].doing(again), *super().offers()]


class HookFailure(Dialog):
    comes_unasked = True

    def __init__(self, app: App, session: Session, problem: Problem, reload: Effect) -> None:
        self._reload_mods = reload
        place = Text.of(
            "Mod {mod}, file {file}, line {line}:", mod=problem.mod, file=problem.file, line=problem.line
        )
        paragraphs: list[Words] = [place, problem.message, "", *problem.excerpt.splitlines()]
        paragraphs += ["", Text("Nothing is lost: the game stands as it did before that turn.")]
        choices: list[Choice] = [
            (Text("Reload the mods"), self._reload),
            (Text("Skip this hook"), lambda: session.act("skip-hook")),
        ]
        super().__init__(
            app, Text("A script failed"), paragraphs, choices, is_bad=True, way_out=Text("Carry on")
        )

    def _reload(self) -> None:
        try:
            self._reload_mods()
        except Error as error:
            self.app.open(
                Dialog(self.app, Text("The mods did not load"), str(error).splitlines(), is_bad=True)
            )
