"""Play from a pipe: a line of moves in, the board out."""

import io
import json
import sys
from collections.abc import Iterable, Iterator

from rich.console import Console
from rich.text import Text as Line

from tilewright.errors import Error, Problem
from tilewright.terminal.commands import obey, typed_help
from tilewright.terminal.printout import new_console, print_lines, scene_lines
from tilewright.terminal.safety import harmless, problem_lines
from tilewright.terminal.text_play import TextPlay


class LinePlay(TextPlay):
    """Real time stands still here, so that the same lines always give the same game."""

    keeps = "once played"
    _answer: list[Line] | None = None

    def read_out(self, lines: Iterable[Line]) -> None:
        self._answer = list(lines)

    def help(self) -> Iterable[Line]:
        return typed_help(self)

    def run(self) -> None:
        console = new_console()
        self._show_game(console)
        for line in typed_lines():
            self.clear_messages()
            if self.catch_up():
                print_lines(console, map(Line, self.messages))
                self.clear_messages()
            try:
                obey(self, line)
            except Error as error:
                _complain(self.words.complaint(error))
                continue
            if self.is_over:
                return
            console.line()
            answer, self._answer = self._answer, None
            if answer is None:
                self.look_for_hope()
                self._show_game(console)
            else:
                print_lines(console, answer)

    def _show_game(self, console: Console) -> None:
        session = self.session
        print_lines(
            console, scene_lines(session.scene, session.game.seed, self.words, self.messages, self.dangers)
        )
        complain_of(self.untold_problems())


def complain_of(problems: Iterable[Problem]) -> None:
    for problem in problems:
        _complain(problem_lines(problem))


def _complain(lines: Iterable[str]) -> None:
    print("\n".join(map(harmless, lines)), file=sys.stderr)


def typed_lines() -> Iterator[str]:
    """Of standard input, without blank lines and comments."""
    if sys.stdin is None:
        return
    if isinstance(sys.stdin, io.TextIOWrapper) and isinstance(sys.stdin.buffer, io.BufferedReader):
        encoding = json.detect_encoding(sys.stdin.buffer.peek(4))
        sys.stdin.reconfigure(encoding=encoding, errors="replace", newline=None)
    yield from (line for line in map(str.strip, sys.stdin) if line and not line.startswith("#"))
