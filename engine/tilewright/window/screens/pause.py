"""The menu that Escape opens in a game."""

from typing import TYPE_CHECKING

from tilewright.mods.text import Text
from tilewright.window import flow
from tilewright.window.screens.dialogs import Menu
from tilewright.window.screens.help import HelpScreen
from tilewright.window.screens.journal import JournalScreen
from tilewright.window.screens.saves import SavesScreen
from tilewright.window.screens.settings import SettingsScreen
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import Action

if TYPE_CHECKING:
    from tilewright.window.play.screen import PlayScreen


class PauseMenu(Menu):
    title = Text("Paused")

    def __init__(self, play: "PlayScreen") -> None:
        super().__init__(play.app)
        self.play = play

    def entries(self) -> list[tuple[Words, Action | None]]:
        app, play = self.app, self.play
        return [
            (Text("Resume"), self.close),
            (Text("Save"), lambda: app.open(SavesScreen(app, play.session, is_saving=True))),
            (Text("Load"), lambda: app.open(SavesScreen(app, play.session))),
            (Text("Restart"), self._restart),
            (Text("Help"), lambda: app.open(HelpScreen(play))),
            (Text("Journal"), lambda: app.open(JournalScreen(app, play.session.game.scenario))),
            (Text("Settings"), lambda: app.open(SettingsScreen(app))),
            (Text("Title screen"), lambda: self._leave(lambda: flow.to_title(app))),
            (Text("Quit"), lambda: self._leave(app.quit)),
        ]

    def _restart(self) -> None:
        self.close()
        self.play.restart()

    def _leave(self, go: Action) -> None:
        if self.play.session.is_safe_to_leave(go):
            go()
