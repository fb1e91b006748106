"""What can be typed besides moves: at the `:` prompt, or on a line from a pipe."""

from collections.abc import Callable, Iterable, Iterator
from textwrap import wrap
from typing import Any

from rich.text import Text as Line

from tilewright.authoring.checks.mod_tests import recorded_test
from tilewright.errors import UsageError, nearest
from tilewright.mods.text import Text, Verbatim, advised
from tilewright.rules.moves.notation import SPELLINGS, split_moves
from tilewright.session.commands import Command, Commands, Offer, Target
from tilewright.session.game_commands import GAME
from tilewright.terminal.pages import things
from tilewright.terminal.pages.saves import saved_games
from tilewright.terminal.panels import Panels
from tilewright.terminal.safety import harmless
from tilewright.terminal.text_play import TextPlay


def typed_command(
    typed: str, label: Text, run: Callable[[Target], object], keys: str = ""
) -> Command[Target]:
    return Command(typed.split()[0], label, keys, run, typed=typed)


TYPED: Commands[TextPlay] = Commands(
    "text",
    typed_command(
        "look [X,Y]",
        Text("Describe a square, or all that is in sight"),
        lambda play: play.read_out(things.look(play.session, play.words, play.argument)),
    ),
    typed_command(
        "inventory",
        Text("Describe what you carry and wear"),
        lambda play: play.read_out(things.inventory(play.session, play.words)),
    ),
    typed_command(
        "legend",
        Text("Name each glyph on the board"),
        lambda play: play.read_out(Panels(play.session.scene, play.words).legend()),
    ),
    typed_command("question", Text("Show the open question whole"), TextPlay.read_question),
    typed_command("badges", Text("List the badges, and how to earn them"), TextPlay.read_badges),
    typed_command("save [SLOT]", Text("Save the game"), lambda play: play.save_slot(play.argument)),
    typed_command("load [SLOT]", Text("Load a game"), lambda play: play.load_slot(play.argument)),
    typed_command(
        "saves",
        Text("List the saved games"),
        lambda play: play.read_out(
            saved_games(play.words).values() or play.words.plain([Text("There are no saves.")])
        ),
    ),
    typed_command("again", Text("Play again, with a new seed"), TextPlay.play_again),
    typed_command("next", Text("After a win, play the game that it leads on to"), TextPlay.play_next),
    typed_command(
        "language LANG", Text("Change the language"), lambda play: play.set_language(play.argument)
    ),
    typed_command(
        "record",
        Text("Show the moves so far as a test for a mod"),
        lambda play: play.read_out(
            Line(harmless(line)) for line in recorded_test(play.session.game).splitlines()
        ),
    ),
    typed_command(
        "lua CODE",
        Text("With --dev, run Lua as the scenario's mod"),
        lambda play: play.run_lua(play.argument),
    ),
    typed_command("quit", Text("Leave the game"), lambda play: setattr(play, "is_over", True), "Q"),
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


def by_word(play: TextPlay, own: Iterable[Offer] = ()) -> dict[str, Offer]:
    """A front end's own commands come first, and take the place of others of their names."""
    offers: dict[str, Offer] = {}
    for offer in (*own, *GAME.on(play.session), *TYPED.on(play)):
        if offer.command.typed:
            offers.setdefault(offer.command.typed.split()[0], offer)
    return offers


def obey(play: TextPlay, line: str, own: Iterable[Offer] = ()) -> None:
    """A command, or moves. Raises Error, before any move of a faulty line is made."""
    word, argument = [*line.split(maxsplit=1), "", ""][:2]
    word, offers = word.lower(), by_word(play, own)
    if offer := offers.get(word):
        if argument and offer.command.typed == word:
            raise UsageError(Text.of("'{word}' stands alone on its line.", word=Verbatim(word)))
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
        if nearest(word, offers) and repr(word) in str(error).lower() and not str(error).endswith("?"):
            raise UsageError(
                advised(Text.of("Unknown move {word}.", word=repr(word)), word, offers)
            ) from None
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
    for offer in by_word(play).values():
        yield Line(f"  {offer.command.typed:16} {play.words(explained(offer.command))}")
