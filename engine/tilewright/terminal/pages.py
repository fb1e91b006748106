"""What text play shows when it is asked: descriptions, lists and the journal."""

import re
from collections.abc import Iterable, Iterator

from rich.text import Text as Line

from tilewright.errors import UsageError
from tilewright.mods.catalog import Catalog
from tilewright.mods.text import Text
from tilewright.profile.records import Records
from tilewright.saves.store import slots
from tilewright.session.controller import Session
from tilewright.terminal.board import occupied_squares
from tilewright.terminal.panels import Panels
from tilewright.terminal.safety import harmless
from tilewright.terminal.words import Words


def plain(lines: Iterable[str]) -> list[Line]:
    return [Line(harmless(line)) for line in lines]


def about_save(slot: slots.Slot, words: Words) -> str:
    about = Text("damaged") if slot.damage else Text.of("{game}, turn {n}", game=slot.title, n=slot.turn)
    return f"{words(about)}  {slot.saved_at.astimezone():%Y-%m-%d %H:%M}"


def saved_games(words: Words) -> dict[str, Line]:
    """A line about each slot, newest first."""
    return {
        slot.name: Line(f"{harmless(slot.name)}  {about_save(slot, words)}") for slot in slots.list_slots()
    }


def look(session: Session, words: Words, square: str) -> Iterator[Line]:
    scene = session.scene
    panels = Panels(scene, words)
    if square:
        found = re.fullmatch(r"@?(-?[0-9]{1,9})[, ]+(-?[0-9]{1,9})", square)
        if not found:
            raise UsageError("Write it as look X,Y, counting from 0 in the top left corner.")
        yield from panels.square(int(found[1]), int(found[2]))
        return
    for description in (session.game.definition.description, scene.area.description):
        if description:
            yield Line(words(description))
    for x, y in occupied_squares(scene):
        yield Line.assemble(f"{x},{y}: ", next(panels.square(x, y)))


def inventory(session: Session, words: Words) -> Iterator[Line]:
    scene = session.scene
    panels = Panels(scene, words)
    lines = [Line.assemble(f"{n}: ", panels.item(item)) for n, item in enumerate(scene.inventory, 1) if item]
    lines += [panels.worn(slot, item, in_full=True) for slot, item in scene.equipment.items() if item]
    yield from lines or [Line(words(Text("You carry nothing.")))]


def journal(records: Records, catalog: Catalog, scenario: str, words: Words) -> Iterator[Line]:
    """The scenario's best scores, and what has been met of its mod's foes and items."""
    definition = catalog.scenario[scenario]
    yield Line(words(Text("Best scores")), "bold")
    for rank, run in enumerate(records.scores.get(scenario, ()), 1):
        marks = [f"({words(mark)})" for mark in run.marks]
        score = f"  {rank}. {words(definition.score.label)} {run.score}{' *' * run.won}"
        yield Line("  ".join([score, words(Text.of("Seed {seed}", seed=run.seed)), str(run.day), *marks]))
    for kind, title in (("entity", Text("Foes")), ("item", Text("Items"))):
        yield Line(words(title), "bold")
        for thing in getattr(catalog, kind).values():
            if thing.mod == definition.mod and thing.id in records.met.get(kind, ()):
                yield Line(f"  {words(thing.title)}: {words(thing.description)}".rstrip(": "))
