"""The whole terminal: drawing a frame, and the pages, menus and questions that cover the game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from time import monotonic

from rich.console import Console, Group
from rich.control import Control
from rich.screen import Screen as FullFrame
from rich.text import Text as Line

from tilewright.mods.text import Text
from tilewright.terminal.keyboard import ReadKey, single_keys
from tilewright.terminal.printout import new_console
from tilewright.terminal.safety import harmless
from tilewright.terminal.words import Words

Frame = Callable[[], Iterable[Line]]
"""Called again whenever the terminal changes size."""

DIRECTION_KEYS = {
    **{direction: direction for direction in ("up", "down", "left", "right")},
    **{"w": "up", "s": "down", "a": "left", "d": "right"},
}
CANCEL_KEYS = ("escape", "q")
_PULSE_SECONDS = 0.25


class Screen:
    def __init__(self, console: Console, read_key: ReadKey, words: Words) -> None:
        self._console, self._read_key, self._words = console, read_key, words
        self.on_idle: Callable[[], bool] = lambda: False
        """Called a few times a second while no key comes. True draws the frame again."""

    @property
    def width(self) -> int:
        return max(1, self._console.width)

    @property
    def height(self) -> int:
        return max(1, self._console.height)

    def wrapped(self, lines: Iterable[Line]) -> list[Line]:
        return [row for line in lines for row in line.wrap(self._console, self.width, no_wrap=False)]

    def hint(self, text: Text) -> list[Line]:
        return self.wrapped([Line(self._words(text), "dim")])

    def beep(self) -> None:
        self._console.bell()

    def draw(self, lines: Iterable[Line]) -> None:
        with self._console:
            self._console.control(Control.home())
            self._console.print(FullFrame(Group(*lines)), end="")

    def key(self, frame: Frame, deadline: float | None = None) -> str | None:
        """Shows the frame until a key is pressed. None if `deadline`, by the monotonic clock, comes first."""
        # Keys that are already waiting are not held up by frames that nobody would see.
        key, drawn_for = self._read_key(0), None
        while key is None:
            if self.on_idle() or drawn_for != self._console.size:
                drawn_for = self._console.size
                self.draw(frame())
            left = _PULSE_SECONDS if deadline is None else deadline - monotonic()
            key = self._read_key(min(left, _PULSE_SECONDS))
            if left <= 0:
                break
        if key == "\x04":
            raise EOFError
        return key

    def page(self, lines: Sequence[Line]) -> None:
        top, is_more = 0, False

        def frame() -> list[Line]:
            nonlocal is_more
            rows, room = self.wrapped(lines), max(1, self.height - 2)
            is_more = top + room < len(rows)
            advice = Text("Down: more. Any other key: back.") if is_more else Text("Any key: back.")
            return [*rows[top : top + room], Line(), *self.hint(advice)]

        while True:
            frame()
            direction = DIRECTION_KEYS.get(self.key(frame) or "")
            if direction == "down" and is_more:
                top += max(1, self.height // 2)
            elif direction == "up" and top:
                top = max(0, top - max(1, self.height // 2))
            else:
                return

    def menu(
        self, title: Text | str, rows: Sequence[Line], advice: Text | None = None, keys: str = "", at: int = 0
    ) -> tuple[int, str] | None:
        """The row that was chosen, and with which key: `enter` or one of `keys`. None if it was cancelled."""

        def frame() -> list[Line]:
            foot = self.hint(advice or Text("Up, down and Enter, or a number: choose. Esc: back."))
            blocks = [
                self.wrapped([Line.assemble(f"{'>' if index == at else ' '}{index + 1:2} ", row)])
                for index, row in enumerate(rows)
            ]
            for row in blocks[at]:
                row.stylize("bold")
            room = max(1, self.height - 3 - len(foot))
            top = max(0, sum(map(len, blocks[: at + 1])) - room)
            shown = [row for block in blocks for row in block][top : top + room]
            return [Line(self._words(title), "bold"), Line(), *shown, Line(), *foot]

        while rows and (key := self.key(frame) or "") not in CANCEL_KEYS:
            if key == "enter" or key in tuple(keys):
                return at, key
            if key in tuple("123456789") and int(key) <= len(rows):
                return int(key) - 1, "enter"
            at = (at + {"up": -1, "down": 1}.get(DIRECTION_KEYS.get(key, ""), 0)) % len(rows)
        return None

    def confirms(self, question: Text, behind: Callable[[list[Line]], Iterable[Line]]) -> bool:
        """Only `y` agrees, so that a held key cannot."""
        foot = [Line(f"{self._words(question)} {self._words(Text('Press y to go ahead.'))}", "bold reverse")]
        return self.key(lambda: behind(foot)) in ("y", "Y")

    def typed(self, label: Text, behind: Callable[[list[Line]], Iterable[Line]], default: str = "") -> str:
        """A line of text. Empty if it was cancelled."""
        text = ""

        def frame() -> Iterable[Line]:
            shown = Line(harmless(text or default), "" if text else "dim")
            return behind([Line.assemble((self._words(label), "bold"), " ", shown, (" ", "reverse"))])

        while (key := self.key(frame) or "") != "enter":
            if key == "escape":
                return ""
            text = text[:-1] if key == "backspace" else text + key if len(key) == 1 and key >= " " else text
        return text.strip() or default


@contextmanager
def full_screen(words: Words) -> Iterator[Screen]:
    console = new_console()
    with single_keys() as read_key, console.screen():
        yield Screen(console, read_key, words)
