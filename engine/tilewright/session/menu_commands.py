"""The commands of menus, lists and lines of text, in either front end."""

from collections.abc import Callable, Mapping
from functools import partial

from tilewright.coordinates import DIAGONAL_STEPS, STEPS, Direction
from tilewright.mods.text import Text
from tilewright.session.commands import Command, Commands, Offer, always
from tilewright.session.game_commands import GAME

DEAF_SECONDS = 0.4
"""What opens unasked takes no answer until the keys have been still for so long."""


class Navigable:
    """What these commands act on. Each does nothing unless a subclass gives it a meaning."""

    def navigate(self, dx: int, dy: int) -> None: ...

    def focus_next(self, step: int) -> None: ...

    def turn_page(self, step: int) -> None: ...

    def go_to_end(self, step: int) -> None:
        """With -1, to the start."""

    def erase(self, step: int) -> None:
        """With -1, what is before the caret."""

    def confirm(self) -> None: ...

    def back(self) -> None: ...


def _repeating(name: str, label: Text, keys: str, run: Callable[[Navigable], object]) -> Command[Navigable]:
    return Command(name, label, keys, run, repeats=always)


MENU: Commands[Navigable] = Commands(
    "menu",
    _repeating("up", Text("Up"), "UP", lambda menu: menu.navigate(0, -1)),
    _repeating("down", Text("Down"), "DOWN", lambda menu: menu.navigate(0, 1)),
    _repeating("left", Text("Left"), "LEFT", lambda menu: menu.navigate(-1, 0)),
    _repeating("right", Text("Right"), "RIGHT", lambda menu: menu.navigate(1, 0)),
    _repeating("page_up", Text("Page up"), "PAGEUP", lambda menu: menu.turn_page(-1)),
    _repeating("page_down", Text("Page down"), "PAGEDOWN", lambda menu: menu.turn_page(1)),
    _repeating("erase", Text("Erase"), "BACKSPACE", lambda menu: menu.erase(-1)),
    _repeating("delete", Text("Delete"), "DELETE", lambda menu: menu.erase(0)),
    Command("start", Text("To the start"), "HOME", lambda menu: menu.go_to_end(-1)),
    Command("end", Text("To the end"), "END", lambda menu: menu.go_to_end(1)),
    Command(
        "next",
        Text("Next"),
        "TAB",
        lambda menu: menu.focus_next(1),
        repeats=always,
        backwards=lambda menu: menu.focus_next(-1),
    ),
    Command("confirm", Text("OK"), "ENTER NUM_ENTER SPACE", lambda menu: menu.confirm()),
    Command("back", Text("Back"), "ESCAPE", lambda menu: menu.back()),
    buttons={
        **{move: move.upper() for move in STEPS},
        **{"confirm": "A", "back": "B START", "erase": "X", "next": "Y"},
        **{"page_up": "LB", "page_down": "RB", "start": "LT", "end": "RT"},
    },
)
PAUSE: Commands[Navigable] = Commands(
    "pause", Command("menu", Text("Menu"), "ESCAPE", lambda screen: screen.back(), buttons="START")
)


def menu_offers(menu: Navigable) -> list[Offer]:
    """The arrows always work, and so do the keys that the player steps with."""
    return [*MENU.on(menu), *_lent(menu, STEPS)]


def diagonal_offers(cursor: Navigable, steps: Mapping[str, Direction]) -> list[Offer]:
    """For a cursor on the board of a game with these steps. They go before `menu_offers`."""
    return _lent(cursor, {move: way for move, way in steps.items() if move in DIAGONAL_STEPS})


def _lent(menu: Navigable, steps: Mapping[str, Direction]) -> list[Offer]:
    return [GAME[move].doing(partial(menu.navigate, *way), repeats=True) for move, way in steps.items()]
