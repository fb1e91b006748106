"""Asks where the mod to install is. The path is typed, or picked from the folders and zips that it begins."""

import os
from functools import partial
from pathlib import Path

from tilewright.errors import Error
from tilewright.mods.files.sources import MANIFEST
from tilewright.mods.text import Text
from tilewright.window.app import App
from tilewright.window.dialogs import Dialog
from tilewright.window.mods import changes
from tilewright.window.screen import Screen
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.ui import BUTTON_HEIGHT, Ui

LONGEST_PATH = 1000
_UP = ".."


def _path_of(text: str) -> Path:
    """File managers put quotes round a path that they copy."""
    return Path(os.path.expanduser(text.strip().strip("\"'")))  # noqa: PTH111  (Path's raises for "~nobody")


class PathEntry(Screen):
    is_overlay = True
    is_typing = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._type(f"{Path.cwd()}{os.sep}".replace(os.sep * 2, os.sep))
        self._is_untouched = True
        """The folder on offer gives way to a path that is typed from its root."""

    def _type(self, text: str) -> None:
        self.text, self._is_untouched, self.focus = text[:LONGEST_PATH], False, "Install"
        path = _path_of(text)
        is_folder = not text or text.endswith(("/", os.sep))
        self._folder, start = (path, "") if is_folder else (path.parent, path.name.casefold())
        try:
            with os.scandir(self._folder) as entries:
                self._names = sorted(
                    (
                        entry.name + os.sep * entry.is_dir()
                        for entry in entries
                        if entry.name.casefold().startswith(start) and (start or entry.name[0] != ".")
                        if entry.is_dir() or entry.name.lower().endswith(".zip")
                    ),
                    key=str.casefold,
                )
        except (OSError, ValueError):
            self._names = []
        if is_folder:
            self._names.insert(0, _UP)
        self.scrollers.clear()
        self.repaint()

    def _pick(self, name: str) -> None:
        path = self._folder.resolve().parent if name == _UP else self._folder / name
        is_mod = name != _UP and (not name.endswith(os.sep) or os.path.isfile(path / MANIFEST))  # noqa: PTH113
        self._type(str(path) if is_mod else str(path).rstrip(os.sep) + os.sep)

    def submit(self) -> None:
        try:
            changes.install(self.app, _path_of(self.text))
        except Error as error:
            self.app.open(Dialog(self.app, Text("Not installed"), changes.reasons_of(error), is_bad=True))
        else:
            self.close()

    def on_text(self, text: str) -> None:
        if text.isprintable():
            starts_afresh = self._is_untouched and (text[:1] in "/~\\\"'" or len(text) > 1)
            self._type(text if starts_afresh else self.text + text)

    def erase(self, step: int) -> None:
        if step:
            self._type("" if self._is_untouched else self.text[:-1])

    def focus_next(self, step: int) -> None:
        matches = [name for name in self._names if name != _UP]
        if len(matches) == 1:
            self._pick(matches[0])
        elif not self._enters_list():
            super().focus_next(step)

    def navigate(self, dx: int, dy: int) -> None:
        if not (dy > 0 and self._enters_list()):
            super().navigate(dx, dy)

    def _enters_list(self) -> bool:
        if is_entering := self.focus == "Install" and bool(self._names):
            self.set_focus(next(spot.key for spot in self.ui.hotspots if spot.row))
        return is_entering

    def paint(self, ui: Ui) -> None:
        room = ui.dialog(Text("Install a mod"), 360, 200)
        hint, room = room.cut_top(len(ui.wrap(_HINT, room.width)) * LINE, 4)
        ui.label(hint, _HINT, colors.SOFT)
        line, room = room.cut_top(BUTTON_HEIGHT, 4)
        ui.field(line, self.text)
        listing = room.cut_bottom(BUTTON_HEIGHT, 6)[1]
        ui.box(listing, colors.WELL, colors.INK)
        if not self._names:
            ui.label(listing, Text("No folder or zip has such a name."), colors.FAINT, "centre")
        for index, row in ui.rows("names", listing.inset(2), len(self._names), 13, gap=0):
            name = self._names[index]
            if ui.spot(("name", name), row, partial(self._pick, name)):
                ui.box(row, colors.FOCUS, colors.GOLD)
            color = colors.GOLD if name.lower().endswith(".zip") else colors.TEXT
            words = Text("↑ The folder above") if name == _UP else name.encode(errors="replace").decode()
            ui.label(row.inset(4, 0), words, color)
        ui.buttons(room, [(Text("Install"), self.submit), (Text("Cancel"), self.back)])


_HINT = Text("Type, paste or pick the path of a mod's zip or folder.")
