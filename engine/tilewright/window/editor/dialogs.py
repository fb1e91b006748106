"""The editor's list of keys, its menu of choices, and its panel for resizing."""

from collections.abc import Sequence
from functools import partial

from tilewright.authoring.editor.bodies import Bodies
from tilewright.authoring.editor.level import Level
from tilewright.authoring.editor.toolbox import ground_of
from tilewright.mods.schema.things import Side
from tilewright.mods.text import Text
from tilewright.session.commands import Effect
from tilewright.window.app import App
from tilewright.window.dialogs import Choice, Menu
from tilewright.window.editor.workbench import Regions
from tilewright.window.screen import Screen
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import BUTTON_HEIGHT, Ui

_ROW = BUTTON_HEIGHT + 2


class Picker(Menu):
    """It closes before a choice is acted on."""

    def __init__(self, app: App, title: Words, choices: Sequence[Choice]) -> None:
        super().__init__(app)
        self.title, self._choices = title, choices

    def entries(self) -> list[tuple[Words, Effect | None]]:
        chosen = [(words, partial(self._choose, action)) for words, action in self._choices]
        return [*chosen, (Text("Cancel"), self.close)]

    def _choose(self, action: Effect) -> None:
        self.close()
        action()


class KeysDialog(Screen):
    is_overlay = True

    def __init__(self, app: App, legend: dict[Text, list[str]]) -> None:
        super().__init__(app)
        self._lines = [(" ".join(keys), meaning) for meaning, keys in legend.items()]

    def paint(self, ui: Ui) -> None:
        room = ui.dialog(Text("Keys"), 280, len(self._lines) * LINE + _ROW + 6)
        for index, row in ui.rows(
            "keys", ui.buttons(room, [(Text("Close"), self.close)]), len(self._lines), LINE, 0
        ):
            key, meaning = row.cut_left(52, 8)
            ui.label(key, self._lines[index][0], colors.GOLD, "right")
            ui.label(meaning, self._lines[index][1], colors.SOFT)


class ResizeDialog(Screen):
    """The map changes behind it, and all of it is undone as one."""

    is_overlay = True
    dimming = 0.15

    def __init__(self, app: App, level: Level) -> None:
        super().__init__(app)
        self._sketch, self._ground = level.sketch, ground_of(level.content.catalog, level)
        self._bodies = Bodies(level)
        self._amounts: dict[Side, int] = {"left": 0, "right": 0, "top": 0, "bottom": 0}

    def paint(self, ui: Ui) -> None:
        rect = Regions.of(ui.bounds).palette._replace(height=6 * _ROW + 14)
        room = ui.panel(rect, colors.GOLD)
        last, room = room.cut_bottom(BUTTON_HEIGHT)
        head, room = room.cut_top(_ROW)
        ui.label(head, Text("Resize"), colors.GOLD)
        ui.label(head, f"{self._sketch.width}x{self._sketch.height}", align="right")
        names = (Text("Left"), Text("Right"), Text("Top"), Text("Bottom"))
        for name, (side, amount) in zip(names, self._amounts.items(), strict=True):
            row, room = room.cut_top(BUTTON_HEIGHT, 2)
            if ui.spot(side, row, adjust=partial(self._adjust, side)):
                ui.box(row, colors.WELL, colors.GOLD)
            label, steppers = row.inset(4, 2).cut_left(row.width - 66)
            less, number, more = steppers.columns(3, 2)
            ui.label(label, name, colors.SOFT)
            ui.label(number, f"{amount:+}" if amount else "0", align="centre")
            for place, step, sign in ((less, -1, "-"), (more, 1, "+")):
                press = partial(self._adjust, side, step)
                ui.plate(place, ui.spot((side, step), place, press, takes_focus=False))
                ui.label(place, sign, align="centre")
        for place, (words, action) in zip(
            last.columns(2), ((Text("OK"), self.close), (Text("Cancel"), self.back)), strict=True
        ):
            ui.button(place, words, action)

    def settle_focus(self, ui: Ui) -> bool:
        return self.focus is None and super().settle_focus(ui)

    def _adjust(self, side: Side, step: int) -> None:
        if not self._bodies.can_resize(side, step):
            self.app.toast(Text("The player is in the way, or the map is at its limit."))
            return
        self._amounts[side] += step
        # From the start each time, so that a row that was cut off comes back as it was.
        self._sketch.take_back()
        for each, amount in sorted(self._amounts.items(), key=lambda pair: -pair[1]):
            self._bodies.resize(each, amount, self._ground)
        self.app.repaint()

    def confirm(self) -> None:
        if self.focus == "Cancel":
            self.back()
        else:
            self.close()

    def back(self) -> None:
        self._sketch.take_back()
        self.close()

    def on_closed(self) -> None:
        self._sketch.commit()
