"""What the player sees when a script, or the program itself, goes wrong."""

import logging
from typing import TYPE_CHECKING

from tilewright import paths
from tilewright.errors import Error, Problem
from tilewright.mods.text import Text
from tilewright.window import flow
from tilewright.window.screens.dialogs import Choice, Dialog
from tilewright.window.toolkit.painter import Words

if TYPE_CHECKING:
    from tilewright.window.app import App
    from tilewright.window.play.screen import PlayScreen


class HookFailure(Dialog):
    def __init__(self, play: "PlayScreen", problem: Problem) -> None:
        self._play = play
        place = Text.of(
            "Mod {mod}, file {file}, line {line}:", mod=problem.mod, file=problem.file, line=problem.line
        )
        paragraphs: list[Words] = [place, problem.message, "", *problem.excerpt.splitlines()]
        paragraphs += ["", Text("Nothing is lost: the game stands as it did before that turn.")]
        choices: list[Choice] = [
            (Text("Reload the mods"), self._reload),
            (Text("Skip this hook"), lambda: play.act("skip-hook")),
        ]
        super().__init__(
            play.app, Text("A script failed"), paragraphs, choices, is_bad=True, way_out=Text("Carry on")
        )

    def _reload(self) -> None:
        try:
            self._play.reload()
        except Error as error:
            self.app.open(
                Dialog(self.app, Text("The mods did not load"), str(error).splitlines(), is_bad=True)
            )


class Crash(Dialog):
    def back(self) -> None:
        self.app.quit()


def show_crash(app: "App", error: Exception) -> bool:
    """Save first, then explain. Returns False if this is the explanation's own failure."""
    if any(isinstance(screen, Crash) for screen in app.screens):
        return False
    paragraphs: list[Words] = [f"{type(error).__name__}: {error}", ""]
    for screen in app.screens:
        try:
            if place := screen.rescue():
                paragraphs.append(Text.of("Your game is saved in {path}", path=place))
        except Exception as failure:
            logging.getLogger("tilewright").exception("The game could not be saved")
            paragraphs.append(Text.of("Your game could not be saved: {reason}", reason=failure))
    paragraphs.append(Text.of("The details are in {path}", path=paths.log_file()))
    choices = [(Text("Title screen"), lambda: flow.to_title(app))]
    # The broken screens are dropped unasked: closing them properly could fail in the same way.
    app.screens = []
    app.open(Crash(app, Text("Something went wrong"), paragraphs, choices, is_bad=True, way_out=Text("Quit")))
    return True
