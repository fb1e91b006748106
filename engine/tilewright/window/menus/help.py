"""The rules in brief, and the keys that do something in this game."""

from typing import Any

from tilewright.coordinates import ALL_STEPS
from tilewright.mods.text import Text
from tilewright.session.buttons import D_PAD, RIGHT_STICK
from tilewright.session.commands import Command, Offer
from tilewright.session.controller import Session
from tilewright.session.game_commands import GAME, SLOTS, action_command, game_offers, rebindable
from tilewright.session.menu_commands import PAUSE, Navigable
from tilewright.window.app import WINDOW, App
from tilewright.window.screen import Screen
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import Ui

ROW = 14
_FIRST_BUTTONS = ("fire", "actions", "wait", "use", "undo", "hint")


def working_key(app: App, session: Session, command: Command[Any]) -> str:
    """The label of a key that really asks for it in this game, where actions may have taken some."""
    if not session.scene.actions:
        return app.bindings.label(command)
    offers = [*WINDOW.on(app), *PAUSE.on(Navigable()), *game_offers(session)]
    return app.bindings.label_among(command, offers)


def action_keys(app: App, session: Session) -> dict[str, str]:
    """As `working_key` gives them, by the actions' names."""
    offers = [*WINDOW.on(app), *PAUSE.on(Navigable()), *game_offers(session)]
    definitions = session.game.content.catalog.action
    names = (action.look.type for action in session.scene.actions)
    keys = {name: app.bindings.label_among(action_command(definitions[name]), offers) for name in names}
    if (retry := session.game.definition.retry) and keys.get(retry) == "":
        keys[retry] = app.bindings.label(GAME["restart"])
    return keys


def button_reminders(app: App, session: Session) -> list[tuple[list[Words], Words]]:
    """The buttons that do something in this game, the most needed first."""
    label, actions = app.bindings.label, session.game.content.catalog.action
    slots = [GAME["previous_slot"], GAME["next_slot"]]
    commands: list[Command[Any]] = [
        *(GAME[name] for name in _FIRST_BUTTONS if GAME[name].applies(session)),
        WINDOW["commands"],
        PAUSE["menu"],
        *(
            one
            for name, one in GAME.items()
            if name not in (*_FIRST_BUTTONS, *ALL_STEPS) and one not in slots and one.applies(session)
        ),
        *(action_command(actions[action.look.type]) for action in session.scene.actions),
    ]
    rows: list[tuple[list[Words], Words]] = [([label(one)], one.label) for one in commands if label(one)]
    if session.scene.can_use_items:
        rows.insert(1, ([*filter(None, map(label, slots))], Text("Select a slot")))
    return [([D_PAD], Text("Move")), *rows]


class HelpScreen(Screen):
    is_overlay = True

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._session = session

    def offers(self) -> list[Offer]:
        return [*super().offers(), GAME["help"].doing(self.back)]

    def _entries(self) -> list[tuple[list[Words], Words]]:
        if self.app.bindings.pad:
            return [*button_reminders(self.app, self._session), ([RIGHT_STICK], Text("Point"))]
        bindings, can_use_items = self.app.bindings, self._session.scene.can_use_items
        idle = {*SLOTS, *(name for name, command in GAME.items() if not command.applies(self._session))}
        legend = bindings.legend(
            command
            for command in rebindable(self.app.content.catalog)
            if command.name not in idle and ":" not in command.name and command.keys
        )
        app, session = self.app, self._session
        for command in (GAME["actions"], GAME["sheet"]) if session.scene.actions else ():
            legend[command.label] = [working_key(app, session, command) or "–"]
        own_keys = action_keys(app, session)
        if own_keys.get(session.game.definition.retry or "") == bindings.label(GAME["restart"]):
            # Its key is listed with the retry, which is what that does first.
            del legend[GAME["restart"].label]
        entries: list[tuple[list[Words], Words]] = [([*keys], label) for label, keys in legend.items()]
        for action, key in zip(session.scene.actions, own_keys.values(), strict=True):
            entries.append(([key] if key else [*legend[GAME["actions"].label], "…"], Text(action.look.name)))
        if can_use_items:
            entries.append(
                (
                    [bindings.label(GAME[SLOTS[0]]), "…", bindings.label(GAME[SLOTS[-1]])],
                    Text("Select a slot"),
                )
            )
            entries.append(([Text("Drag")], Text("Equip, move or drop")))
        entries.append(([self.app.bindings.key_label("ESCAPE")], Text("Menu")))
        entries.append(([Text("Swipe"), Text("Keypad")], Text("Step")))
        entries.append(([Text("Click")], Text("Walk there, or use") if can_use_items else Text("Walk there")))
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
