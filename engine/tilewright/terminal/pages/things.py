"""Descriptions of what is in sight, what is carried, and what can be done."""

import re
from collections.abc import Iterator

from rich.text import Text as Line

from tilewright.errors import UsageError
from tilewright.mods.text import Text
from tilewright.session.controller import Session
from tilewright.terminal.board import occupied_squares
from tilewright.terminal.panels import Panels
from tilewright.terminal.words import Words


def look(session: Session, words: Words, square: str) -> Iterator[Line]:
    scene = session.scene
    panels = Panels(scene, words)
    if square:
        found = re.fullmatch(r"@?(-?[0-9]{1,9})[, ]+(-?[0-9]{1,9})", square)
        if not found:
            raise UsageError(Text("Write it as look X,Y, counting from 0 in the top left corner."))
        yield from panels.square(int(found[1]), int(found[2]))
        return
    for description in (session.game.definition.description, scene.area.description):
        if description:
            yield Line(words(description))
    for x, y in occupied_squares(scene):
        # A large one is told of once, at its top left.
        named = [panels.entity(one) for one in scene.entities_on(x, y) if (one.x, one.y) == (x, y)]
        lying = (panels.item(pile.items[0]) for pile in scene.piles.at(x, y))
        yield from (Line.assemble(f"{x},{y}: ", line) for line in named or lying)


def inventory(session: Session, words: Words) -> Iterator[Line]:
    scene = session.scene
    panels = Panels(scene, words)
    lines = [Line.assemble(f"{n}: ", panels.item(item)) for n, item in enumerate(scene.inventory, 1) if item]
    lines += [panels.worn(slot, in_full=True) for slot, item in scene.equipment.items() if item]
    yield from lines or [Line(words(Text("You carry nothing.")))]


def actions(session: Session, words: Words) -> Iterator[Line]:
    panels = Panels(session.scene, words)
    for action in session.scene.actions:
        yield Line.assemble(panels.action_in_full(action), "  ", panels.how_to(action))
    if not session.scene.actions:
        yield Line(words(Text("You have no actions.")))
