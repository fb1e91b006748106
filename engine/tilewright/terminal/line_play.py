"""Play from a pipe: a line of moves in, the board out."""

import io
import json
import sys
from collections.abc import Iterable

from rich.text import Text as Line

from tilewright.errors import Error
from tilewright.terminal.commands import obey
from tilewright.terminal.printout import new_console, print_lines, scene_lines
from tilewright.terminal.safety import harmless, problem_lines
from tilewright.terminal.session import Session


def play_lines(session: Session) -> None:
    """Real time stands still here, so that the same lines always give the same game."""
    console = new_console()
    told = 0

    def show_game() -> None:
        nonlocal told
        lines = scene_lines(
            session.scene, session.game.seed, session.words, session.messages, session.dangers
        )
        print_lines(console, lines)
        for problem in session.problems[told:]:
            _complain(problem_lines(problem))
        told = len(session.problems)

    show_game()
    for line in _standard_input():
        if not (line := line.strip()) or line.startswith("#"):
            continue
        session.clear_messages()
        if session.catch_up():
            print_lines(console, map(Line, session.messages))
            session.clear_messages()
        try:
            answer = obey(session, line)
        except Error as error:
            _complain(str(error).split("\n"))
            continue
        if session.is_over:
            return
        console.line()
        if answer is None:
            show_game()
        else:
            print_lines(console, answer)


def _complain(lines: Iterable[str]) -> None:
    print("\n".join(map(harmless, lines)), file=sys.stderr)


def _standard_input() -> Iterable[str]:
    if sys.stdin is None:
        return ()
    if isinstance(sys.stdin, io.TextIOWrapper) and isinstance(sys.stdin.buffer, io.BufferedReader):
        encoding = json.detect_encoding(sys.stdin.buffer.peek(4))
        sys.stdin.reconfigure(encoding=encoding, errors="replace", newline=None)
    return sys.stdin
