"""The whole terminal: drawing a frame, and the pages, menus and questions that cover the game."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from math import inf
from time import monotonic
from typing import Any

from rich.console import Console, Group
from rich.control import Control
from rich.screen import Screen as FullFrame
from rich.text import Text as Line

from tilewright.mods.text import Text
from tilewright.session.bindings import ARROW_KEYS, Bindings, Key
from tilewright.session.commands import Command, Commands, Effect, Offer
from tilewright.session.menu_commands import MENU, menu_offers
from tilewright.terminal.cursors import Cursor
from tilewright.terminal.keyboard import NAMED_KEYS, ReadKey, single_keys
from tilewright.terminal.menu import Menu, Row
from tilewright.terminal.printout import new_console
from tilewright.terminal.safety import harmless
from tilewright.terminal.words import Words

Frame = Callable[[], Iterable[Line]]
"""Called again whenever the terminal changes size."""

_KEY_NAMES = {f"shift+{name.lower()}": Key(name, True) for name in ("TAB", *ARROW_KEYS)}
_KEY_NAMES["ctrl+z"] = Key("Z", has_control=True)
_PULSE_SECONDS = 0.25
_BUSY_SECONDS = 0.005


class _Scroll(Cursor):
    """It counts in half screens."""

    def turn_page(self, step: int) -> None:
        self.y = step


class _Field(Cursor):
    text = ""

    def erase(self, step: int) -> None:
        self.text = self.text[: len(self.text) + step]


ANSWERS: Commands[Cursor] = Commands(
    "answer",
    Command("yes", Text("Yes"), "Y", Cursor.confirm),
    Command("cancel", Text("Cancel"), "Q", Cursor.back),
)


class Terminal:
    def __init__(self, console: Console, read_key: ReadKey, words: Words, bindings: Bindings) -> None:
        self._console, self._read_key, self.words, self.bindings = console, read_key, words, bindings
        self.on_idle: Callable[[], bool] = lambda: False
        """Called a few times a second while no key comes. True draws the frame again."""
        self.is_busy: Callable[[], bool] = lambda: False
        """Whether `on_idle` has work in hand, and should be called again at once."""
        self.on_covered: Effect = lambda: None
        """Called when it waits for anything but the game's next key."""

    @property
    def width(self) -> int:
        return max(1, self._console.width)

    @property
    def height(self) -> int:
        return max(1, self._console.height)

    def wrapped(self, lines: Iterable[Line]) -> list[Line]:
        return [row for line in lines for row in line.wrap(self._console, self.width, no_wrap=False)]

    def hint(self, text: Text) -> list[Line]:
        return self.wrapped([Line(self.words(text), "dim")])

    def beep(self) -> None:
        self._console.bell()

    def draw(self, lines: Iterable[Line]) -> None:
        with self._console:
            self._console.control(Control.home())
            self._console.print(FullFrame(Group(*lines)), end="")

    def _read(self, frame: Frame, deadline: float | None = None) -> str | None:
        """Shows the frame until a key is pressed. None if `deadline`, by the monotonic clock, comes first."""
        if deadline is None:
            self.on_covered()
            deadline = inf
        # Keys that are already waiting are not held up by frames that nobody would see.
        key, drawn_for = self._read_key(0), None
        while key is None:
            if self.on_idle() or drawn_for != self._console.size:
                drawn_for = self._console.size
                self.draw(frame())
            left = deadline - monotonic()
            key = self._read_key(min(left, _BUSY_SECONDS if self.is_busy() else _PULSE_SECONDS))
            if left <= 0:
                break
        if key == "\x04":
            raise EOFError
        return key

    def _as_key(self, typed: str) -> Key:
        return self.bindings.key_for(typed) if len(typed) == 1 else _KEY_NAMES.get(typed, Key(typed.upper()))

    def keys_for(self, command: Command[Any], offers: Sequence[Offer]) -> list[str]:
        """Those of its keys that a terminal can send, and that no other of these offers has taken."""
        working = []
        for name in self.bindings.keys_of(command):
            typed, label = name.lower(), self.bindings.key_label(name)
            if typed not in NAMED_KEYS:
                label = label.removeprefix("Shift+")
                if Key(name).is_unnamed and len(label) > 1 and name[1:].isdecimal():
                    label = chr(min(int(name[1:]), sys.maxunicode))
                label = label.lower() if len(label) == 1 and "SHIFT+" not in name else label
                typed = " " if name == "SPACE" else label
            is_sent = typed in NAMED_KEYS or (len(typed) == 1 and typed.isprintable())
            found = self.bindings.find(self._as_key(typed), offers) if is_sent else None
            if found and found.applies and found.command.name == command.name:
                working.append(self.words.key(label))
        return working

    def choose(self, frame: Frame, offers: Iterable[Offer], deadline: float | None = None) -> Effect | None:
        """Waits for a key, and gives what it asks for."""
        typed = self._read(frame, deadline)
        key = self._as_key(typed or "")
        offer = self.bindings.find(key, offers) if typed else None
        return offer and partial(offer.perform, key.has_shift)

    def steer(self, frame: Frame, cursor: Cursor, offers: Iterable[Offer] = ()) -> bool:
        """Until the cursor is confirmed or cancelled. Returns whether it was confirmed."""
        offered = [*offers, *menu_offers(cursor), *ANSWERS.on(cursor, ["cancel"])]
        cursor.is_confirmed = None
        while cursor.is_confirmed is None:
            if effect := self.choose(frame, offered):
                effect()
        return cursor.is_confirmed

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
            cursor = _Scroll()
            if effect := self.choose(frame, menu_offers(cursor)):
                effect()
            if not (is_more if cursor.y > 0 else cursor.y and top):
                return
            top = max(0, top + cursor.y * max(1, self.height // 2))

    def offer(
        self, title: Text | str, menu: Menu, advice: Text | None = None, offers: Iterable[Offer] = ()
    ) -> bool:
        """Returns whether a row was chosen."""

        def frame() -> list[Line]:
            foot = self.hint(advice or Text("Up, down and Enter, or a number: choose. Esc: back."))
            rows = menu.lines(self.wrapped, self.height - 3 - len(foot))
            return [Line(self.words(title), "bold"), Line(), *rows, Line(menu.position, "dim"), *foot]

        return bool(menu.rows) and self.steer(frame, menu, [*offers, *menu.offers()])

    def menu(self, title: Text | str, rows: Iterable[Row | Line], at: int = 0) -> int | None:
        """The index of the chosen row. None if it was cancelled."""
        menu = Menu([row if isinstance(row, Row) else Row(row) for row in rows], at)
        return menu.y if self.offer(title, menu) else None

    def confirms(self, question: Text, behind: Callable[[list[Line]], Iterable[Line]]) -> bool:
        """Only `y` agrees, so that a held key cannot."""
        foot = [Line(f"{self.words(question)} {self.words(Text('Press y to go ahead.'))}", "bold reverse")]
        return self.choose(lambda: behind(foot), ANSWERS.on(Cursor(), ["yes"])) is not None

    def typed(self, label: Text, behind: Callable[[list[Line]], Iterable[Line]], default: str = "") -> str:
        """A line of text. Empty if it was cancelled."""
        field = _Field()

        def frame() -> Iterable[Line]:
            shown = Line(harmless(field.text or default), "" if field.text else "dim")
            return behind([Line.assemble((self.words(label), "bold"), " ", shown, (" ", "reverse"))])

        while field.is_confirmed is None:
            typed = self._read(frame) or ""
            if len(typed) == 1:
                field.text += typed * (typed >= " ")
            elif offer := self.bindings.find(self._as_key(typed), MENU.on(field)):
                offer.perform()
        return (field.text.strip() or default) if field.is_confirmed else ""


@contextmanager
def full_screen(words: Words, bindings: Bindings) -> Iterator[Terminal]:
    console = new_console()
    with single_keys() as read_key, console.screen():
        yield Terminal(console, read_key, words, bindings)
