"""All that commands print. Any of it may quote a mod, so none of it may drive the terminal."""

import io
import json
import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from tilewright.errors import Problem
from tilewright.terminal.safety import harmless, problem_lines

if TYPE_CHECKING:
    from tilewright.game import Game


def tolerate_any_console() -> None:
    """Pipes and files get UTF-8, not Windows' code page. What a console lacks becomes a question mark."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING", "").partition(":")[0]
            stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="replace")


def say(text: str = "") -> None:
    print(_harmless_lines(text))


def complain(text: str) -> None:
    print(_harmless_lines(text), file=sys.stderr)


def _harmless_lines(text: str) -> str:
    return "\n".join(map(harmless, text.split("\n")))


def say_json(value: object) -> None:
    # Escaping all but ASCII keeps it valid in any encoding.
    print(json.dumps(value, ensure_ascii=True))


def show_problems(problems: Iterable[Problem]) -> None:
    for problem in dict.fromkeys(problems):
        complain("\n".join(problem_lines(problem)))


def show_left_out(left_out: Mapping[str, Sequence[Problem]]) -> None:
    for mod, reasons in left_out.items():
        complain(f"The mod '{mod}' is left out:")
        show_problems(reasons)


def show_settings_complaints() -> None:
    from tilewright.profile.settings import Settings

    for complaint in Settings.load().complaints:
        complain(complaint)


def show_notices(game: "Game") -> None:
    """What the last load or save had to change or work around."""
    for notice in game.notices:
        complain(notice.render())
