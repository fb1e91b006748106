"""The rules in brief, and the keys that do something in this game."""

from typing import TYPE_CHECKING

from tilewright.mods.text import Text
from tilewright.window.keys import ACTIONS
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.screen import Key, Screen
from tilewright.window.toolkit.ui import Ui

if TYPE_CHECKING:
    from tilewright.window.play.screen import PlayScreen

ROW = 14


class HelpScreen(Screen):
    is_overlay = True

    def __init__(self, play: "PlayScreen") -> None:
        super().__init__(play.app)
        self._play = play

    def on_key(self, key: Key) -> None:
        if key.action == "help" and not key.is_repeat:
            self.back()
        else:
            super().on_key(key)

    def _entries(self) -> list[tuple[list[Words], Words]]:
        bindings, can_use_items = self.app.bindings, self._play.scene.can_use_items
        entries: list[tuple[list[Words], Words]] = [
            ([bindings.key_label(name) for name in bindings.keys_of(action)], words)
            for action, (words, _) in ACTIONS.items()
            if self._play.allows(action) and not action.startswith("slot_")
        ]
        if can_use_items:
            entries.append(
                ([bindings.label("slot_1"), "…", bindings.label("slot_12")], Text("Select a slot"))
            )
            entries.append(([Text("Drag")], Text("Equip, move or drop")))
        entries.append((["Esc"], Text("Menu")))
        entries.append(([Text("Swipe")], Text("Step")))
        entries.append(([Text("Click")], Text("Walk there, or use") if can_use_items else Text("Walk there")))
        return entries

    def paint(self, ui: Ui) -> None:
        definition, entries = self._play.session.game.definition, self._entries()
        width, count = min(380, ui.bounds.width - 28), -(-len(entries) // 2)
        about = [Text(definition.description)] if definition.description else []
        if self._play.pilot.shows_dangers:
            about.append(Text("A striped square would hurt you this turn; faint stripes mean that it might."))
        above = min(5, sum(len(ui.wrap(words, width)) for words in about)) * LINE
        room = ui.dialog(Text(definition.title), width, above + 7 + count * ROW + 27)
        head, room = ui.buttons(room, [(Text("Back"), self.back)]).cut_top(above)
        for words in about:
            head = ui.paragraph(head, words, colors.TEXT)
        for index, row in ui.rows("keys", ui.rule(room), count, ROW, gap=0):
            for cell, (keys, meaning) in zip(row.columns(2, 8), entries[index::count], strict=False):
                caps, rest = cell.cut_left(70, 2)
                ui.keys(caps, keys)
                ui.label(rest, meaning, colors.SOFT)
