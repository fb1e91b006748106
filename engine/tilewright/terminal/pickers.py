"""The menus of play on a terminal: scenarios, the inventory and containers."""

from rich.text import Text as Line

from tilewright.coordinates import Square
from tilewright.mods.catalog import Catalog
from tilewright.mods.text import Text
from tilewright.session.commands import Command, Commands
from tilewright.session.controller import Session
from tilewright.session.game_commands import GAME
from tilewright.session.start import games_on_offer
from tilewright.terminal.panels import Panels
from tilewright.terminal.screen import Terminal
from tilewright.terminal.words import Words

_ARRANGING = Commands[None]("inventory", Command("move", Text("Move"), "M", lambda _: None))


def scenario_rows(catalog: Catalog, words: Words) -> dict[str, Line]:
    return {
        each.id: Line.assemble(words(each.title), (f"  {words(catalog.mods[each.mod].name)}", "dim"))
        for each in games_on_offer(catalog)
    }


def manage_inventory(screen: Terminal, session: Session) -> None:
    scene, words = session.scene, screen.words
    panels = Panels(scene, words)
    worn = {slot: item for slot, item in scene.equipment.items() if item}
    slots = [panels.item(item) if item else Line(words(Text("empty")), "dim") for item in scene.inventory]
    rows = [*slots, *(panels.worn(slot, item, in_full=True) for slot, item in worn.items())]
    others = {name: GAME[name] for name in ("use", "drop")} | _ARRANGING
    advice = Text.of(
        "Enter: select, or take off. {use}: use or put on. "
        "{drop}: drop. {move}: move to another slot. Esc: back.",
        **{name: screen.bindings.label(command).lower() for name, command in others.items()},
    )
    choice = screen.menu(
        Text("Inventory"), rows, advice, [*others.values()], min(scene.selected, len(rows)) - 1
    )
    if choice is None:
        return
    number, asked = choice[0] + 1, choice[1]
    if number > len(slots):
        session.hands.use(list(worn)[number - len(slots) - 1])
    elif asked == _ARRANGING["move"].name:
        if other := screen.menu(Text("Move it to which slot?"), slots, at=number - 1):
            session.hands.put(number, other[0] + 1)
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
    elif choice := screen.menu(Text("Take"), list(offers.values())):
        session.act(list(offers)[choice[0]])
