"""The menus of play on a terminal: scenarios, the inventory and containers."""

from collections.abc import Callable

from rich.text import Text as Line

from tilewright.coordinates import Square
from tilewright.mods.catalog import Catalog
from tilewright.mods.text import Text
from tilewright.terminal.panels import Panels
from tilewright.terminal.screen import Screen
from tilewright.terminal.session import Session
from tilewright.terminal.words import Words

MakeMove = Callable[[str], object]


def scenario_rows(catalog: Catalog, words: Words) -> dict[str, Line]:
    mods = list(catalog.mods)
    offered = [scenario for scenario in catalog.scenario.values() if not scenario.hidden]
    return {
        each.id: Line.assemble(words(each.title), (f"  {words(catalog.mods[each.mod].name)}", "dim"))
        for each in sorted(offered, key=lambda each: (mods.index(each.mod), each.order))
    }


def manage_inventory(screen: Screen, session: Session, move: MakeMove) -> None:
    scene, words = session.scene, session.words
    panels = Panels(scene, words)
    worn = {slot: item for slot, item in scene.equipment.items() if item}
    slots = [panels.item(item) if item else Line(words(Text("empty")), "dim") for item in scene.inventory]
    rows = [*slots, *(panels.worn(slot, item, in_full=True) for slot, item in worn.items())]
    if not rows:
        session.tell(Text("You carry nothing."))
        return
    advice = Text(
        "Enter: select, or take off. e: use or put on. g: drop. m: move to another slot. Esc: back."
    )
    choice = screen.menu(Text("Inventory"), rows, advice, "egm", min(scene.selected, len(rows)) - 1)
    if choice is None:
        return
    number, key = choice[0] + 1, choice[1]
    if number > len(slots):
        move(f"unequip:{list(worn)[number - len(slots) - 1]}")
    elif key == "m":
        if other := screen.menu(Text("Move it to which slot?"), slots, at=number - 1):
            move(f"swap:{number}:{other[0] + 1}")
    else:
        if number != scene.selected:
            move(f"select:{number}")
        # If the scenario refused the selection, the wrong item must not be used in its place.
        if key != "enter" and session.scene.selected == number:
            move("use" if key == "e" else "drop")


def take_from_containers(
    screen: Screen, session: Session, move: MakeMove, only: Square | None = None
) -> None:
    """One stack at a time, since each takes a turn in which the board may change."""
    scene = session.scene
    panels = Panels(scene, session.words)
    offers = {
        f"take:{number}@{pile.x},{pile.y}": panels.item(item)
        for pile in scene.containers
        if only in (None, (pile.x, pile.y))
        for number, item in enumerate(pile.items, 1)
    }
    if not offers:
        session.tell(Text("There is nothing to take."))
    elif choice := screen.menu(Text("Take"), list(offers.values())):
        move(list(offers)[choice[0]])
