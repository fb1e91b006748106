"""What dev mode has to say about the mods' files."""

from tilewright.errors import Problem
from tilewright.window.app import App
from tilewright.window.dev.console import Console
from tilewright.window.play.panels import Panel
from tilewright.window.play.screen import PlayScreen


class DevStatus:
    def __init__(self, app: App) -> None:
        self.app = app
        self.errors: list[Problem] = []
        """Why the files on disk are not the ones in play."""
        self.is_map_stale = False
        self.seen: set[Problem] = set()
        """The warnings that have been read."""

    @property
    def play(self) -> PlayScreen | None:
        """Not a trial in the editor, which has content of its own."""
        return next((screen for screen in self.app.screens[:1] if isinstance(screen, PlayScreen)), None)

    @property
    def is_active(self) -> bool:
        """The editor and a replay have content of their own, so reloading waits for them to close."""
        return all(screen.is_overlay for screen in self.app.screens[1:])

    def is_uncovered(self, *others: type) -> bool:
        return all(isinstance(screen, (Panel, *others)) for screen in self.app.screens[1:])

    @property
    def is_playing(self) -> bool:
        return self.play is not None and self.is_uncovered(Console)

    @property
    def warnings(self) -> list[Problem]:
        catalog = self.app.content.catalog
        left_out = [problem for reasons in catalog.left_out.values() for problem in reasons]
        found = self.play.session.game.warnings if self.play else []
        return list(dict.fromkeys([*left_out, *found, *catalog.warnings]))
