"""What can be typed besides moves: at the `:` prompt, or on a line from a pipe."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from rich.text import Text as Line

from tilewright.authoring.checks.mod_tests import recorded_test
from tilewright.errors import UsageError, suggestion
from tilewright.mods.text import Text
from tilewright.rules.moves.notation import split_moves
from tilewright.terminal.area_map import map_lines
from tilewright.terminal.board import occupied_squares
from tilewright.terminal.panels import Panels
from tilewright.terminal.safety import harmless
from tilewright.terminal.session import Session, saved_games


class Command(NamedTuple):
    argument: str
    help: Text
    run: Callable[[Session, str], Iterable[Line] | None]
    """Gives something to read, or None if it is the game that should be shown."""


def obey(session: Session, line: str) -> list[Line] | None:
    """A command, or moves. Raises Error, before any move of a faulty line is made."""
    word, argument = [*line.split(maxsplit=1), "", ""][:2]
    word = word.lower()
    if command := COMMANDS.get(word):
        if argument and not command.argument:
            raise UsageError(f"'{word}' stands alone on its line.")
        answer = command.run(session, argument.strip())
        return None if answer is None else list(answer)
    try:
        moves = split_moves(line.partition("#")[0])
    except UsageError as error:
        advice = suggestion(word, COMMANDS)
        if advice and repr(word) in str(error).lower() and not str(error).endswith("?"):
            raise UsageError(f"Unknown move {word!r}.{advice}") from None
        raise
    for move in moves:
        session.move(move)
    return None


def _look(session: Session, square: str) -> Iterator[Line]:
    scene = session.scene
    panels = Panels(scene, session.words)
    if square:
        found = re.fullmatch(r"@?(-?[0-9]{1,9})[, ]+(-?[0-9]{1,9})", square)
        if not found:
            raise UsageError("Write it as look X,Y, counting from 0 in the top left corner.")
        yield from panels.square(int(found[1]), int(found[2]))
        return
    for description in (session.game.definition.description, scene.area.description):
        if description:
            yield Line(session.words(description))
    for x, y in occupied_squares(scene):
        yield Line.assemble(f"{x},{y}: ", next(panels.square(x, y)))


def _inventory(session: Session, _: str) -> Iterator[Line]:
    scene = session.scene
    panels = Panels(scene, session.words)
    lines = [Line.assemble(f"{n}: ", panels.item(item)) for n, item in enumerate(scene.inventory, 1) if item]
    lines += [panels.worn(slot, item, in_full=True) for slot, item in scene.equipment.items() if item]
    yield from lines or [Line(session.words(Text("You carry nothing.")))]


def _help(session: Session, _: str) -> Iterator[Line]:
    yield Line(session.words(Text("Moves")), "bold")
    yield Line("  up down left right (w s a d), wait, select:N, use, use@X,Y, drop, swap:N:M,")
    yield Line("  unequip:SLOT, take:N@X,Y, choose:N, undo, restart, skip-hook")
    yield Line(session.words(Text("Commands")), "bold")
    for name, command in COMMANDS.items():
        yield Line(f"  {f'{name} {command.argument}':16} {session.words(command.help)}")


def _plain(lines: Iterable[str]) -> list[Line]:
    return [Line(harmless(line)) for line in lines]


def _saves(session: Session, _: str) -> list[Line]:
    return _plain(saved_games(session.words).values()) or [Line(session.words(Text("There are no saves.")))]


COMMANDS = {
    "look": Command("[X,Y]", Text("Describe a square, or all that is in sight"), _look),
    "inventory": Command("", Text("Describe what you carry and wear"), _inventory),
    "legend": Command(
        "",
        Text("Name each glyph on the board"),
        lambda session, _: Panels(session.scene, session.words).legend(),
    ),
    "map": Command(
        "",
        Text("Show the areas that you have visited"),
        lambda session, _: map_lines(session.scene, session.game.visited_areas(), session.words),
    ),
    "log": Command(
        "",
        Text("Show the earlier messages"),
        lambda session, _: _plain(map(session.words, session.scene.log)),
    ),
    "hint": Command("", Text("Suggest a move, in games that allow it"), lambda session, _: session.hint()),
    "save": Command("[SLOT]", Text("Save the game"), Session.save),
    "load": Command("[SLOT]", Text("Load a game"), Session.load),
    "saves": Command("", Text("List the saved games"), _saves),
    "again": Command("", Text("Play again, with a new seed"), lambda session, _: session.play_again()),
    "language": Command("LANG", Text("Change the language"), Session.set_language),
    "record": Command(
        "",
        Text("Show the moves so far as a test for a mod"),
        lambda session, _: _plain(recorded_test(session.game).splitlines()),
    ),
    "lua": Command("CODE", Text("With --dev, run Lua as the scenario's mod"), Session.run_lua),
    "help": Command("", Text("Show this list"), _help),
    "quit": Command("", Text("Leave the game"), lambda session, _: session.quit()),
}
