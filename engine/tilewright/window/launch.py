"""Opening the window, and pictures taken without one. Importing this does not import Arcade."""

import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from tilewright.errors import Error
from tilewright.window.failures import IS_X11, explained

if TYPE_CHECKING:
    from tilewright.authoring.editor.level import Level
    from tilewright.content import Content
    from tilewright.game import Game
    from tilewright.window.screenshots import Offscreen


@contextmanager
def starting_up() -> Iterator[None]:
    """What is imported and loaded now lasts, so searching it for garbage again and again only costs time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _import_arcade() -> None:
    """That opens the sound device. Where there is none, OpenAL and ALSA complain on standard error."""
    with ExitStack() as afterwards:
        if IS_X11 and sys.__stderr__:
            kept = os.dup(2)
            afterwards.callback(os.close, kept)
            afterwards.callback(os.dup2, kept, 2)
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), 2)
        import_module("arcade")


def open_window(
    content: "Content",
    game: "Game | None" = None,
    *,
    dev: bool = False,
    slot: str | None = None,
    level: "Level | None" = None,
) -> None:
    """Returns when the player quits. `slot` is where `game` was loaded from. A `level` is edited."""
    with starting_up(), explained():
        _import_arcade()
        from tilewright.window.shell import Shell, starting_size

        shell = Shell(starting_size())
        from tilewright.window.app import App
        from tilewright.window.flow import begin

    app = App(content, shell.get_framebuffer_size(), dev=dev)
    try:
        if level:
            app.go("editor", level)
        else:
            begin(app, game, slot)
        shell.show(app)
        for name in ("SIGTERM", "SIGHUP"):
            if number := getattr(signal, name, None):
                signal.signal(number, lambda number, _: sys.exit(128 + number))
        shell.run_until_closed()
    finally:
        app.quit()
        app.audio.turn_off()
        shell.close()
    if shell.failure:
        raise shell.failure


def open_offscreen() -> "Offscreen":
    """It needs no display. Use it in a `with` statement."""
    is_headless = IS_X11 and "arcade" not in sys.modules
    with explained(is_offscreen=True):
        if is_headless:
            # Arcade reads this once, as it is imported. Child processes should not inherit it.
            os.environ["ARCADE_HEADLESS"] = "1"
            try:
                _import_arcade()
            finally:
                del os.environ["ARCADE_HEADLESS"]
        from tilewright.window.screenshots import Offscreen

        return Offscreen()


def screenshot(game: "Game", path: str | PathLike[str], size: tuple[int, int] = (1280, 800)) -> str | None:
    """The play screen as a PNG file. Nothing else is written. Returns a warning if a font is missing."""
    from tilewright.window.app import App

    with open_offscreen() as offscreen:
        app = App(game.content, size)
        app.open(play := app.make("play", game, "never"))
        play.session.pilot.weigh(seconds=float("inf"))
        picture = offscreen.shoot(app)
    try:
        picture.save(path, "PNG")
    except OSError as error:
        raise Error(f"The picture could not be written to {path}: {error.strerror or error}.") from None
    return app.font_notice and app.font_notice.render()
