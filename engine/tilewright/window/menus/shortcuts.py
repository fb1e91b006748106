"""The keys and buttons that work in a game, as its screens show them."""

from typing import Any

from tilewright.coordinates import ALL_STEPS
from tilewright.mods.text import Text
from tilewright.session.buttons import D_PAD
from tilewright.session.commands import Command, Offer
from tilewright.session.controller import Session
from tilewright.session.game_commands import (
    GAME,
    action_commands,
    game_offers,
)
from tilewright.session.menu_commands import PAUSE, Navigable
from tilewright.window.app import WINDOW, App
from tilewright.window.toolkit.painter import Words

_FIRST_BUTTONS = ("fire", "actions", "wait", "use", "undo", "hint")


def _rivals(app: App, session: Session) -> list[Offer]:
    return [*WINDOW.on(app), *PAUSE.on(Navigable()), *game_offers(session)]


def working_key(app: App, session: Session, command: Command[Any]) -> str:
    """The label of a key that really asks for it in this game, where actions may have taken some."""
    if not session.scene.actions:
        return app.bindings.label(command)
    return app.bindings.label_among(command, _rivals(app, session))


def action_keys(app: App, session: Session) -> dict[str, str]:
    """As `working_key` gives them, by the actions' names."""
    offers = _rivals(app, session)
    keys = {name: app.bindings.label_among(one, offers) for name, one in action_commands(session).items()}
    if (retry := session.game.definition.retry) and keys.get(retry) == "":
        keys[retry] = app.bindings.label(GAME["restart"])
    return keys


def button_reminders(app: App, session: Session) -> list[tuple[list[Words], Words]]:
    """The buttons that do something in this game, the most needed first."""
    label = app.bindings.label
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
        *action_commands(session).values(),
    ]
    rows: list[tuple[list[Words], Words]] = [([label(one)], one.label) for one in commands if label(one)]
    if session.scene.can_use_items:
        rows.insert(1, ([*filter(None, map(label, slots))], Text("Select a slot")))
    return [([D_PAD], Text("Move")), *rows]
