"""The rules in brief, and the keys that do something in this game."""

from tilewright.mods.text import Text
from tilewright.session.buttons import RIGHT_STICK
from tilewright.session.commands import Offer
from tilewright.session.controller import Session
from tilewright.session.game_commands import GAME, GIVING_WAY, SLOTS, rebindable
from tilewright.window.app import App
from tilewright.window.menus.shortcuts import action_keys, button_reminders, working_key
from tilewright.window.screen import Screen
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import Ui

ROW = 14
_Entry = tuple[list[Words], Words]
"""Keys, and what they do."""


class HelpScreen(Screen):
    is_overlay = True

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._session = session

    def offers(self) -> list[Offer]:
        return [*super().offers(), GAME["help"].doing(self.back)]

    def _entries(self) -> list[_Entry]:
        if self.app.bindings.pad:
            return [*button_reminders(self.app, self._session), ([RIGHT_STICK], Text("Point"))]
        bindings, can_use_items = self.app.bindings, self._session.scene.can_use_items
        entries = self._commands_and_actions()
        if can_use_items:
            first, last = bindings.label(GAME[SLOTS[0]]), bindings.label(GAME[SLOTS[-1]])
            entries.append(([first, "…", last], Text("Select a slot")))
            entries.append(([Text("Drag")], Text("Equip, move or drop")))
        entries.append(([bindings.key_label("ESCAPE")], Text("Menu")))
        entries.append(([Text("Swipe"), Text("Keypad")], Text("Step")))
        entries.append(([Text("Click")], Text("Walk there, or use") if can_use_items else Text("Walk there")))
        return entries

    def _commands_and_actions(self) -> list[_Entry]:
        app, session = self.app, self._session
        idle = {*SLOTS, *(name for name, command in GAME.items() if not command.applies(session))}
        legend = app.bindings.legend(
            command
            for command in rebindable(app.content.catalog)
            if command.name not in idle and not command.is_action and command.keys
        )
        for name in GIVING_WAY if session.scene.actions else ():
            legend[GAME[name].label] = [working_key(app, session, GAME[name]) or "–"]
        own_keys = action_keys(app, session)
        if own_keys.get(session.game.definition.retry or "") == app.bindings.label(GAME["restart"]):
            # Its key is listed with the retry, which is what that does first.
            del legend[GAME["restart"].label]
        entries: list[_Entry] = [([*keys], label) for label, keys in legend.items()]
        for action, key in zip(session.scene.actions, own_keys.values(), strict=True):
            entries.append(([key] if key else [*legend[GAME["actions"].label], "…"], Text(action.look.name)))
        return entries

    def paint(self, ui: Ui) -> None:
        definition, entries = self._session.game.definition, self._entries()
        width, count = min(380, ui.bounds.width - 28), -(-len(entries) // 2)
        about = [Text(definition.description)] if definition.description else []
        if self._session.pilot.shows_dangers:
            about.append(Text("A striped square would hurt you this turn; faint stripes mean that it might."))
        above = min(5, sum(len(ui.wrap(words, width)) for words in about)) * LINE
        room = ui.dialog(Text(definition.title), width, above + 7 + count * ROW + 27)
        head, room = ui.buttons(room, [(Text("Back"), self.back)]).cut_top(above)
        for words in about:
            head = ui.paragraph(head, words, colors.TEXT)
        for index, row in ui.rows("keys", ui.rule(room), count, ROW, gap=0):
            for cell, (keys, meaning) in zip(row.columns(2, 8), entries[index::count], strict=False):
                caps, rest = cell.cut_left(80 if self._session.scene.compass.has_diagonals else 70, 2)
                ui.keys(caps, keys)
                ui.label(rest, meaning, colors.SOFT)
