"""What the player sees when the program itself goes wrong."""

import logging

from tilewright import paths
from tilewright.mods.text import Text
from tilewright.window import flow
from tilewright.window.app import App
from tilewright.window.dialogs import Dialog
from tilewright.window.toolkit.painter import Words


class Crash(Dialog):
    def back(self) -> None:
        self.app.quit()


def show_crash(app: App, error: Exception) -> bool:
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
