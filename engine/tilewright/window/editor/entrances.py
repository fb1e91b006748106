"""The ways into the editor. It lies on top of the present screen, and keeps `app.content` up to date."""

from functools import partial
from typing import TYPE_CHECKING

from tilewright.authoring.editor import lookup
from tilewright.authoring.editor.level import Level
from tilewright.mods.text import Text
from tilewright.window import launch
from tilewright.window.editor.screen import EditorScreen
from tilewright.window.screens.dialogs import Entry

if TYPE_CHECKING:
    from tilewright.window.app import App


def open_editor(level: Level) -> None:
    """In a window of its own. Returns when that closes."""
    launch.open_window(level.content, first_screen=partial(EditorScreen, level=level))


def edit_area(app: "App", name: str) -> None:
    app.attempt(lambda: app.open(EditorScreen(app, lookup.open_level(app.content, name))))


def edit_new_level(app: "App", mod: str) -> None:
    """It asks for a name. The mod is one of `homes.writable_mods`."""

    def accept(words: str) -> None:
        app.open(EditorScreen(app, lookup.new_level(app.content, mod, words)))

    app.open(Entry(app, Text("Name the level"), "My level", accept))


def edit_new_mod(app: "App") -> None:
    """It asks for a name, and installs a small mod that plays."""

    def accept(words: str) -> None:
        app.open(EditorScreen(app, lookup.new_mod(app.content, words)))

    app.open(Entry(app, Text("Name the mod"), "My mod", accept))
