"""A list to choose from, which scrolls."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from rich.text import Text as Line

from tilewright.session.commands import Offer
from tilewright.session.game_commands import numbered
from tilewright.terminal.cursors import Cursor

Wrap = Callable[[Iterable[Line]], list[Line]]


class Row(NamedTuple):
    line: Line
    detail: str = ""
    is_enabled: bool = True

    def shown(self, lead: str) -> Line:
        line = Line.assemble(lead, self.line, (f"  {self.detail}" if self.detail else "", "dim"))
        if not self.is_enabled:
            line.stylize("dim")
        return line


class Menu(Cursor):
    """`y` is the row under the cursor."""

    def __init__(self, rows: Sequence[Row], at: int = 0) -> None:
        super().__init__(0, at)
        self.rows = rows
        self._top, self._page = 0, 1

    def offers(self) -> list[Offer]:
        return numbered(len(self.rows), self.pick)

    def pick(self, number: int) -> None:
        self.y = number - 1
        self.confirm()

    def confirm(self) -> None:
        if self.rows[self.y].is_enabled:
            super().confirm()

    def navigate(self, dx: int, dy: int) -> None:
        self.y = (self.y + dy) % len(self.rows)

    def focus_next(self, step: int) -> None:
        self.navigate(0, step)

    def turn_page(self, step: int) -> None:
        self.navigate(0, max(0, min(self.y + step * self._page, len(self.rows) - 1)) - self.y)

    def go_to_end(self, step: int) -> None:
        self.turn_page(step * len(self.rows))

    @property
    def position(self) -> str:
        """Empty while every row is in view."""
        return f"{self.y + 1}/{len(self.rows)}  " if self._page < len(self.rows) else ""

    def lines(self, wrap: Wrap, room: int) -> list[Line]:
        """Only the rows near the cursor are laid out, since there may be a thousand."""
        room, digits = max(1, room), max(2, len(str(len(self.rows))))

        def block(index: int) -> list[Line]:
            line = self.rows[index].shown(f"{'>' if index == self.y else ' '}{index + 1:{digits}}. ")
            if index == self.y:
                line.stylize("bold")
            return wrap([line])

        blocks, top = [block(self.y)], self.y
        while top > self._top and sum(map(len, blocks)) + len(above := block(top - 1)) <= room:
            blocks, top = [above, *blocks], top - 1
        while top + len(blocks) < len(self.rows) and sum(map(len, blocks)) < room:
            blocks.append(block(top + len(blocks)))
        self._top, self._page = top, max(1, len(blocks) - (sum(map(len, blocks)) > room))
        return [line for lines in blocks for line in lines][:room]
