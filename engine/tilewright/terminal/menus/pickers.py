"""Choosing from the inventory, from containers and among the actions."""

from collections.abc import Mapping
from functools import partial

from rich.text import Text as Line

from tilewright.coordinates import Square
from tilewright.mods.text import Text
from tilewright.session.commands import Command, Commands
from tilewright.session.controller import Session
from tilewright.session.game_commands import GAME
from tilewright.terminal.menu import Menu, Row
from tilewright.terminal.panels import Panels, typed_move
from tilewright.terminal.screen import Terminal

_ARRANGING = Commands[None]("inventory", Command("move", Text("Move"), "M", lambda _: None))


def manage_inventory(screen: Terminal, session: Session) -> None:
    scene, words = session.scene, screen.words
    panels = Panels(scene, words)
    worn = [slot for slot, item in scene.equipment.items() if item]
    slots = [panels.item(item) if item else Line(words(Text("empty")), "dim") for item in scene.inventory]
    rows = [Row(line) for line in (*slots, *(panels.worn(slot, in_full=True) for slot in worn))]
    others = {name: GAME[name] for name in ("use", "drop")} | _ARRANGING
    advice = Text.of(
        "Enter: select, or take off. {use}: use or put on. "
        "{drop}: drop. {move}: move to another slot. Esc: back.",
        **{
            name: screen.words.key(screen.bindings.label(command)).lower() for name, command in others.items()
        },
    )
    menu, asked = Menu(rows, min(scene.selected, len(rows)) - 1), ""

    def ask(name: str) -> None:
        nonlocal asked
        asked = name
        menu.confirm()

    offers = [command.doing(partial(ask, name)) for name, command in others.items()]
    if not screen.offer(Text("Inventory"), menu, advice, offers):
        return
    number = menu.y + 1
    if number > len(slots):
        session.hands.use(worn[menu.y - len(slots)])
    elif asked == "move":
        if (other := screen.menu(Text("Move it to which slot?"), slots, at=menu.y)) is not None:
            session.hands.put(number, other + 1)
    elif asked:
        session.hands.use(number, asked)
    elif number != scene.selected:
        session.hands.select(number)


def take_from_containers(screen: Terminal, session: Session, only: Square | None = None) -> None:
    """One stack at a time, since each takes a turn in which the board may change."""
    scene = session.scene
    panels = Panels(scene, screen.words)
    offers = {
        f"take:{number}@{pile.x},{pile.y}": panels.item(item)
        for pile in scene.containers
        if only in (None, (pile.x, pile.y))
        for number, item in enumerate(pile.items, 1)
    }
    if not offers:
        session.front.tell(Text("There is nothing to take."))
    elif (choice := screen.menu(Text("Take"), offers.values())) is not None:
        session.act(list(offers)[choice])


def choose_action(screen: Terminal, session: Session, keys: Mapping[str, str]) -> None:
    """`keys` has the key of each action that has one, by its name."""
    actions, panels, rows = session.scene.actions, Panels(session.scene, screen.words), []
    for action in actions:
        key = keys.get(action.look.type)
        line = Line.assemble(f"[{key}] " if key else "", panels.action_in_full(action))
        detail = screen.words(action.obstacle) if action.obstacle else typed_move(action)
        rows.append(Row(line, detail, action.obstacle is None))
    if (choice := screen.menu(Text("Actions"), rows)) is not None:
        session.begin_action(actions[choice].look.type)
