"""What can be typed besides moves: at the `:` prompt, or on a line from a pipe."""

from collections.abc import Callable, Iterator
from textwrap import wrap
from typing import Any

from rich.text import Text as Line

from tilewright.authoring.checks.mod_tests import recorded_test
from tilewright.errors import UsageError, suggestion
from tilewright.mods.text import Text
from tilewright.rules.moves.notation import SPELLINGS, split_moves
from tilewright.session.commands import Command, Commands, Offer
from tilewright.session.game_commands import GAME
from tilewright.terminal.pages import things
from tilewright.terminal.pages.saves import saved_games
from tilewright.terminal.panels import Panels
from tilewright.terminal.safety import harmless
from tilewright.terminal.text_play import TextPlay


def _typed(typed: str, label: Text, run: Callable[[TextPlay], object], keys: str = "") -> Command[TextPlay]:
    return Command(typed.split()[0], label, keys, run, typed=typed)


TYPED: Commands[TextPlay] = Commands(
    "text",
    _typed(
        "look [X,Y]",
        Text("Describe a square, or all that is in sight"),
        lambda play: play.read_out(things.look(play.session, play.words, play.argument)),
    ),
    _typed(
        "inventory",
        Text("Describe what you carry and wear"),
        lambda play: play.read_out(things.inventory(play.session, play.words)),
    ),
    _typed(
        "legend",
        Text("Name each glyph on the board"),
        lambda play: play.read_out(Panels(play.session.scene, play.words).legend()),
    ),
    _typed("question", Text("Show the open question whole"), TextPlay.read_question),
    _typed("badges", Text("List the badges, and how to earn them"), TextPlay.read_badges),
    _typed("save [SLOT]", Text("Save the game"), lambda play: play.save_slot(play.argument)),
    _typed("load [SLOT]", Text("Load a game"), lambda play: play.load_slot(play.argument)),
    _typed(
        "saves",
        Text("List the saved games"),
        lambda play: play.read_out(
            saved_games(play.words).values() or play.words.plain([Text("There are no saves.")])
        ),
    ),
    _typed("again", Text("Play again, with a new seed"), TextPlay.play_again),
    _typed("next", Text("After a win, play the game that it leads on to"), TextPlay.play_next),
    _typed("language LANG", Text("Change the language"), lambda play: play.set_language(play.argument)),
    _typed(
        "record",
        Text("Show the moves so far as a test for a mod"),
        lambda play: play.read_out(
            Line(harmless(line)) for line in recorded_test(play.session.game).splitlines()
        ),
    ),
    _typed(
        "lua CODE",
        Text("With --dev, run Lua as the scenario's mod"),
        lambda play: play.run_lua(play.argument),
    ),
    _typed("quit", Text("Leave the game"), lambda play: setattr(play, "is_over", True), "Q"),
)


_EXPLAINED = {
    "undo": Text("Undo, in games that allow it"),
    "hint": Text("Suggest a move, in games that allow it"),
    "fire": Text("Use the selected item on a highlighted square"),
    "use": Text("Use the selected item on yourself, or put it on"),
    "drop": Text("Drop the selected stack"),
    "pack": Text("Inventory: use, drop, rearrange, take off"),
    "look": Text("Look at any square"),
    "map": Text("Show the areas that you have visited"),
    "log": Text("Show the earlier messages"),
    "help": Text("Show this list"),
}


def explained(command: Command[Any]) -> Text:
    """A help page has room for more than a button's label."""
    return _EXPLAINED.get(command.name, command.label)


def _by_word(play: TextPlay) -> dict[str, Offer]:
    offers = [*GAME.on(play.session), *TYPED.on(play)]
    return {offer.command.typed.split()[0]: offer for offer in offers if offer.command.typed}


def obey(play: TextPlay, line: str) -> None:
    """A command, or moves. Raises Error, before any move of a faulty line is made."""
    word, argument = [*line.split(maxsplit=1), "", ""][:2]
    word, offers = word.lower(), _by_word(play)
    if offer := offers.get(word):
        if argument and offer.command.typed == word:
            raise UsageError(f"'{word}' stands alone on its line.")
        play.argument = argument.strip()
        if offer.command.excuse:
            offer.perform()
        else:
            # Whoever types a word in full has not pressed a key by chance.
            offer.command.run(offer.target)
        return
    try:
        moves = split_moves(line.partition("#")[0])
    except UsageError as error:
        advice = suggestion(word, offers)
        if advice and repr(word) in str(error).lower() and not str(error).endswith("?"):
            raise UsageError(f"Unknown move {word!r}.{advice}") from None
        raise
    for move in moves:
        play.session.act(move)


def typed_help(play: TextPlay) -> Iterator[Line]:
    yield Line(play.words(Text("Moves")), "bold")
    yield from (Line(f"  {line}") for line in wrap(", ".join(SPELLINGS), 76))
    if play.session.scene.actions:
        yield Line(play.words(Text("Actions")), "bold")
        yield from (Line.assemble("  ", line) for line in things.actions(play.session, play.words))
    yield Line(play.words(Text("Commands")), "bold")
    for offer in _by_word(play).values():
        yield Line(f"  {offer.command.typed:16} {play.words(explained(offer.command))}")
