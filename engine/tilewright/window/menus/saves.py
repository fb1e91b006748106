"""The slots: loading, saving, renaming and deleting."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tilewright.mods.text import Text, Verbatim
from tilewright.saves.store import slots
from tilewright.saves.store.slots import Slot
from tilewright.session.commands import Effect
from tilewright.window import flow
from tilewright.window.app import App
from tilewright.window.dialogs import Dialog, Entry
from tilewright.window.screen import Screen
from tilewright.window.thumbnails import opened
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import BUTTON_HEIGHT, Ui

if TYPE_CHECKING:
    from tilewright.session.controller import Session

ROW = 46
_DAMAGED = colors.rgb("#5c2434")


def play_time(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}" if minutes >= 60 else f"{minutes}:{second:02}"


class SavesScreen(Screen):
    is_overlay = True

    def __init__(self, app: App, session: "Session | None" = None, is_saving: bool = False) -> None:
        super().__init__(app)
        self._saving = session if is_saving else None
        self._slots: list[Slot] = []
        if session:
            session.keeper.flush()

    def on_shown(self) -> None:
        self._slots = [slot for slot in flow.saved_slots(self.app) if slot.kind != "auto" or not self._saving]
        self.repaint()

    def slot_actions(self, slot: Slot) -> list[tuple[Text, Effect]]:
        """The small buttons beside a slot."""
        watch = (Text("Watch"), partial(self.app.go, "saved replay", slot.path))
        return [
            *([] if slot.damage or self._saving else [watch]),
            (Text("Rename"), partial(self._ask_new_name, slot)),
            (Text("Delete"), partial(self._ask_to_delete, slot)),
        ]

    def paint(self, ui: Ui) -> None:
        height = max(2, len(self._slots)) * (ROW + 3) + (BUTTON_HEIGHT + 6) * (2 if self._saving else 1)
        room = ui.dialog(
            Text("Save the game") if self._saving else Text("Load a game"), 400, min(height, 320)
        )
        if self._saving:
            first, room = room.cut_top(BUTTON_HEIGHT, 6)
            ui.button(first, Text("New save"), self._ask_name, is_primary=True)
        listing = room.cut_bottom(BUTTON_HEIGHT, 6)[1]
        if not self._slots:
            ui.label(listing, Text("There are no saves yet."), colors.SOFT, "centre")
        for place, (index, row) in enumerate(ui.rows("slots", listing, len(self._slots), ROW, gap=3)):
            self._paint_slot(ui, row, self._slots[index], place)
        ui.buttons(room, [(Text("Back"), self.back)])

    def _paint_slot(self, ui: Ui, row: Rect, slot: Slot, place: int) -> None:
        side, card = row.cut_right(62, 3)
        press = partial(self._save, slot.path) if self._saving else partial(flow.load, self.app, slot.path)
        ui.plate(card, ui.spot(("slot", slot.name), card, press), _DAMAGED if slot.damage else colors.BUTTON)
        frame, text = card.inset(3).cut_left(60, 6)
        ui.canvas.fill(frame, colors.INK)
        if picture := opened(slot.thumbnail):
            ui.canvas.stretch(ui.art.atlas.put(("thumbnail", place), picture), frame)
        else:
            ui.sprite(
                frame,
                "core:cross" if slot.damage else "core:icon",
                colors.RED if slot.damage else colors.WHITE,
            )
        first, text = text.inset(0, 2).cut_top(12)
        second, third = text.cut_top(12)
        date, first = first.cut_right(76, 2)
        names: dict[str, Words] = {"auto": Text("Autosave"), "quick": Text("Quick save"), "named": slot.name}
        ui.label(first, names[slot.kind], colors.GOLD)
        ui.label(date, slot.saved_at.astimezone().strftime("%Y-%m-%d %H:%M"), colors.SOFT)
        if slot.damage:
            ui.label(second if slot.has_previous else text, Text.of("Damaged: {cause}", cause=slot.damage))
            ui.label(
                third, Text("Its previous copy can be opened.") if slot.has_previous else "", colors.SOFT
            )
        else:
            ui.label(second, Text(slot.title))
            facts: list[Words] = [Text.of("Turn {turn}", turn=slot.turn), play_time(slot.play_seconds)]
            facts += {"won": [Text("Won")], "lost": [Text("Lost")]}.get(slot.status, [])
            ui.label(third, "  ·  ".join(map(ui.say, facts)), colors.SOFT)
        actions = self.slot_actions(slot)
        height = (ROW + 2) // len(actions)
        for index, (words, action) in enumerate(actions):
            button = Rect(side.x, side.y + index * height, side.width, height - 2)
            ui.button(button, words, action, key=(words.template, slot.name))

    def _ask_name(self) -> None:
        taken, stem = {slot.name for slot in self._slots}, self.app.translate(Text("Save").template)
        name = next(name for number in range(1, len(taken) + 2) if (name := f"{stem} {number}") not in taken)
        self.app.open(
            Entry(self.app, Text("Name this save"), name, lambda text: self._save(slots.path_for_name(text)))
        )

    def _save(self, path: Path) -> None:
        if path.exists():
            question = Text.of(
                "There is a save called '{name}' already.", name=Verbatim(slots.describe(path).name)
            )
            choices = [(Text("Overwrite"), partial(self._write, path))]
            self.app.open(Dialog(self.app, Text("Overwrite it?"), [question], choices))
        else:
            self._write(path)

    def _write(self, path: Path) -> None:
        if self._saving and self._saving.keeper.save(path):
            self.close()

    def _ask_new_name(self, slot: Slot) -> None:
        self.app.open(Entry(self.app, Text("Rename"), slot.name, partial(slots.rename, slot.name)))

    def _ask_to_delete(self, slot: Slot) -> None:
        def delete() -> None:
            self.app.attempt(partial(slots.delete, slot.name))
            self.on_shown()

        warning = Text.of("'{name}' will be gone for good.", name=Verbatim(slot.name))
        dialog = Dialog(
            self.app, Text("Delete this save?"), [warning], [(Text("Delete"), delete)], is_bad=True
        )
        dialog.focus = "Cancel"
        self.app.open(dialog)
