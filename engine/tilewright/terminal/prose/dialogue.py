"""Lines in and lines out, with no colour and no prompt. The terminal does its own line editing."""

from collections.abc import Iterable, Iterator, Sequence

from tilewright.errors import UsageError
from tilewright.mods.text import Text
from tilewright.terminal.line_play import typed_lines
from tilewright.terminal.prose import names
from tilewright.terminal.safety import harmless
from tilewright.terminal.words import Words


class Dialogue:
    def __init__(self, words: Words) -> None:
        self.words = words
        self.typed: Iterator[str] = typed_lines()
        """One reader for the menus and the games, so that no line is lost between them."""

    def spoken(self, lines: Iterable[Sequence[Text] | str]) -> list[str]:
        """A string is in the player's language already."""
        said = (line if isinstance(line, str) else " ".join(map(self.words, line)) for line in lines)
        return [harmless(line).strip() for line in said if line.strip()]

    def say(self, lines: Iterable[Sequence[Text] | str]) -> None:
        """A blank line ends each answer, so that a program knows when it has heard all."""
        print(*self.spoken(lines), "", sep="\n", flush=True)

    def choose(
        self, heading: Sequence[Text], rows: Sequence[tuple[Text | str, Sequence[Text]]]
    ) -> int | None:
        """Each row is a name and what is said after it. None for `back`, `quit` or the end of the input."""
        listed = [
            [Text.of("{n}. {row}", n=number, row=Text.of("{words}.", words=name)), *more]
            for number, (name, more) in enumerate(rows, 1)
        ]
        self.say(menu := [heading, *listed, [Text("Type a number or a name, or back.")]])
        for line in self.typed:
            if line.lower() in ("back", "quit", "cancel"):
                break
            if line.lower() in ("help", "repeat"):
                self.say(menu)
                continue
            try:
                return names.picked(line, [(row[0], n) for n, row in enumerate(rows)], self.words, "repeat")
            except UsageError as error:
                self.say([str(error)])
        return None
