"""A game printed line by line, for `run` and for play from a pipe."""

from collections.abc import Collection, Iterable

from rich.console import Console
from rich.text import Text as Line

from tilewright.coordinates import Square
from tilewright.game import Game
from tilewright.profile.settings import Settings
from tilewright.terminal.board import board_lines
from tilewright.terminal.pages.sheet import summary
from tilewright.terminal.panels import Panels
from tilewright.terminal.words import Words
from tilewright.view.scene import Scene

_LOG_LINES = 8


def new_console() -> Console:
    """In colour on a terminal, unless NO_COLOR is set."""
    return Console(markup=False, emoji=False, highlight=False)


def print_lines(console: Console, lines: Iterable[Line]) -> None:
    console.print(Line("\n").join(lines), soft_wrap=True)


def scene_lines(
    scene: Scene,
    seed: int,
    words: Words,
    messages: Iterable[str],
    dangers: Collection[Square] = (),
    more: Iterable[Line] = (),
) -> list[Line]:
    panels = Panels(scene, words)
    ending = scene.ending and words(scene.ending)
    return [
        *panels.heading(seed),
        *board_lines(scene, dangers=dangers),
        *panels.hud(),
        *panels.carried(),
        *panels.within_reach(),
        *more,
        *(panels.actions() if scene.status == "playing" else ()),
        *panels.highlights(dangers),
        *(Line(message) for message in messages if message != ending),
        *panels.prompt(),
        *panels.ending(),
    ]


def print_game(game: Game) -> None:
    scene, words = game.scene(), Words(game.content.catalog, Settings.load().language)
    messages = map(words, scene.log[-_LOG_LINES:])
    print_lines(new_console(), scene_lines(scene, game.seed, words, messages, more=summary(game, words)))
