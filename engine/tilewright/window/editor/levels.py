"""The ways into the editor. It lies on top of the present screen, and keeps `app.content` up to date."""

from functools import partial

from tilewright.authoring.editor import lookup
from tilewright.authoring.editor.homes import writable_mods
from tilewright.mods.text import Text
from tilewright.window.app import App
from tilewright.window.dialogs import Entry
from tilewright.window.editor.screen import EditorScreen
from tilewright.window.screen import Screen
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.ui import BUTTON_HEIGHT, Ui

_READ_ONLY = Text("This mod cannot be written to. The editor saves your changes in a mod of your own.")


class LevelsScreen(Screen):
    is_overlay = True

    def __init__(self, app: App, mod: str) -> None:
        super().__init__(app)
        self._mod = mod

    def paint(self, ui: Ui) -> None:
        app, catalog = self.app, self.app.content.catalog
        areas = [area for area in catalog.area.values() if area.mod == self._mod]
        is_writable = any(mod.id == self._mod for mod in writable_mods(catalog))
        note_height = 0 if is_writable else len(ui.wrap(_READ_ONLY, 280)) * LINE + 4
        height = (max(2, len(areas)) + 1) * (BUTTON_HEIGHT + 2) + 4 + note_height
        room = ui.dialog(Text("Edit a level"), 280, min(height, 290))
        note, room = room.cut_top(note_height)
        ui.paragraph(note, _READ_ONLY)
        listing = room.cut_bottom(BUTTON_HEIGHT, 6)[1]
        if not areas:
            ui.label(listing, Text("This mod has no drawn levels."), colors.SOFT, "centre")
        for index, row in ui.rows("areas", listing, len(areas), BUTTON_HEIGHT):
            area = areas[index]
            bare = area.id.partition(":")[2]
            words = f"{ui.say(Text(area.name))}  ({bare})" if area.name else bare
            ui.button(row, words, partial(edit_area, app, area.id), key=area.id, align="left")
        new = [(Text("New level"), partial(edit_new_level, app, self._mod))] if is_writable else []
        ui.buttons(room, [*new, (Text("Back"), self.back)])


def edit_area(app: App, name: str) -> None:
    app.attempt(lambda: app.open(EditorScreen(app, lookup.open_level(app.content, name))))


def edit_new_level(app: App, mod: str) -> None:
    """It asks for a name. The mod is one of `homes.writable_mods`."""

    def accept(words: str) -> None:
        app.open(EditorScreen(app, lookup.new_level(app.content, mod, words)))

    app.open(Entry(app, Text("Name the level"), app.translate("My level"), accept))


def ask_for_new_mod(app: App) -> Entry:
    """It asks for a name, and installs a small mod that plays."""

    def accept(words: str) -> None:
        app.open(EditorScreen(app, lookup.new_mod(app.content, words)))

    return Entry(app, Text("Name the mod"), app.translate("My mod"), accept)
