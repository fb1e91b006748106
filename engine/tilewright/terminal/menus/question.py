"""A question that the game has asked, as a menu under the board."""

from functools import partial
from math import inf
from string import digits
from time import monotonic

from rich.text import Text as Line

from tilewright.mods.text import Text
from tilewright.session.commands import Command, Commands, Offer
from tilewright.session.controller import Session
from tilewright.session.game_commands import GAME
from tilewright.session.menu_commands import DEAF_SECONDS, MENU, menu_offers
from tilewright.terminal.menu import Menu
from tilewright.terminal.panels import Panels
from tilewright.terminal.screen import Terminal
from tilewright.view.scene import PromptView

_MOST_KEYED = 9
"""With more rows, a digit may be the start of a longer number, so it only moves the cursor."""
_STILL_USEFUL = ("wait", "undo", "restart", "hint", "look", "sheet", "map", "journal", "log", "help")
_DIGITS = Commands[None](
    "question", *(Command(digit, Text("Go to a row"), digit, lambda _: None) for digit in digits)
)


class Question(Menu):
    """It comes unasked, so Enter counts only after a pause, or once the cursor has been seen and moved."""

    def __init__(
        self, screen: Terminal, session: Session, prompt: PromptView, before: "Question | None"
    ) -> None:
        rows = Panels(session.scene, screen.words).answers()
        is_again = before is not None and (before.prompt.text, len(before.rows)) == (prompt.text, len(rows))
        super().__init__(rows, before.y if before and is_again else 0)
        self._top = before._top if before and is_again else 0
        self.prompt: PromptView = prompt
        self._screen, self._session = screen, session
        self._hears_at, self._number = inf, ""

    def offers(self) -> list[Offer]:
        typing = [_DIGITS[digit].doing(partial(self._type, digit)) for digit in digits]
        return [
            *(typing if len(self.rows) > _MOST_KEYED else super().offers()),
            MENU["confirm"].doing(self.confirm, keys="ENTER"),
            *GAME.on(self._session, (*_STILL_USEFUL, "quick_save", "quick_load")),
            *(offer for offer in menu_offers(self) if offer.command is not MENU["confirm"]),
        ]

    def _type(self, digit: str) -> None:
        for number in (self._number + digit, digit):
            if 1 <= int(number) <= len(self.rows):
                self.navigate(0, int(number) - 1 - self.y)
                self._number = number
                return

    def navigate(self, dx: int, dy: int) -> None:
        super().navigate(dx, dy)
        if self._hears_at < inf and not dx:
            self._hears_at = -inf
        self._number = ""

    def pick(self, number: int) -> None:
        self.y = number - 1
        self._session.act(f"choose:{number}")

    def confirm(self) -> None:
        if monotonic() >= self._hears_at:
            self.pick(self.y + 1)
        elif self._hears_at < inf:
            self._hears_at = monotonic() + DEAF_SECONDS

    def back(self) -> None:
        self._session.act("cancel")

    def shown(self) -> list[Line]:
        """In at most half of the terminal, unless the question is long."""
        screen = self._screen
        if self._hears_at == inf:
            self._hears_at = monotonic() + DEAF_SECONDS
        rows = self.lines(screen.wrapped, screen.height // 2 - 2)
        asked = screen.wrapped([Line(screen.words(self.prompt.text), "bold")])
        if len(asked) > (room := max(2, screen.height - len(rows) - 4)):
            asked[room - 1 :] = [Line(screen.words(Text("… Type :question to read it all.")), "dim")]
        return [*asked, *rows]

    @property
    def advice(self) -> str:
        is_long = len(self.rows) > _MOST_KEYED
        parts = [Text("Arrows or a number, then Enter") if is_long else Text("Press a number to answer")]
        parts += [Text("Esc cancel")] * self.prompt.can_cancel
        return self.position + "  ".join(map(self._screen.words, parts))
