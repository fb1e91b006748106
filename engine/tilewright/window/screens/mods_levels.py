"""The choice of one of a mod's levels, for the editor."""

from functools import partial
from typing import TYPE_CHECKING

from tilewright.authoring.editor.homes import writable_mods
from tilewright.mods.text import Text
from tilewright.window.editor import entrances
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.screen import Screen
from tilewright.window.toolkit.ui import BUTTON_HEIGHT, Ui

if TYPE_CHECKING:
    from tilewright.window.app import App

_READ_ONLY = Text("This mod cannot be written to. The editor saves your changes in a mod of your own.")


class LevelsScreen(Screen):
    is_overlay = True

    def __init__(self, app: "App", mod: str) -> None:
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
            ui.button(row, words, partial(entrances.edit_area, app, area.id), key=area.id, align="left")
        new = [(Text("New level"), partial(entrances.edit_new_level, app, self._mod))] if is_writable else []
        ui.buttons(room, [*new, (Text("Back"), self.back)])
