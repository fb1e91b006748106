"""Starts text play: by single keys on a terminal, else by lines."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from tilewright.content import Content
from tilewright.errors import Problem
from tilewright.game import Game
from tilewright.profile.settings import Settings
from tilewright.session.bindings import Bindings
from tilewright.terminal.key_play import KeyPlay
from tilewright.terminal.line_play import LinePlay
from tilewright.terminal.menus import new_game
from tilewright.terminal.prose.dialogue import Dialogue
from tilewright.terminal.prose.new_game import choose_game as choose_in_prose
from tilewright.terminal.prose.play import ProsePlay
from tilewright.terminal.screen import full_screen
from tilewright.terminal.text_play import TextPlay
from tilewright.terminal.words import Words


def has_terminal() -> bool:
    is_interactive = all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return is_interactive and os.environ.get("TERM") not in ("dumb", "unknown")


def choose_game(content: Content, seed: int) -> Game | None:
    """From a menu on the terminal. None if the player leaves it."""
    settings = Settings.load()
    with (
        suppress(EOFError),
        full_screen(Words(content.catalog, settings.language), Bindings(settings)) as screen,
    ):
        return new_game.choose_game(screen, content, seed)
    return None


def play_text(game: Game, slot: str | None = None, *, dev: bool = False) -> list[Problem]:
    """Until the player quits or the input ends. Returns the problems that scripts had."""
    settings = Settings.load()
    play = (KeyPlay if has_terminal() else LinePlay)(game, settings, slot, dev=dev)
    with _secured(play):
        if isinstance(play, KeyPlay):
            with suppress(EOFError), full_screen(play.words, Bindings(settings)) as screen:
                play.run(screen)
        else:
            play.run()
    return play.problems


def play_prose(
    content: Content, game: Game | None, seed: int, slot: str | None, *, dev: bool
) -> list[Problem]:
    """As `play_text`. With no game, it begins with a list of them."""
    settings = Settings.load()
    dialogue = Dialogue(Words(content.catalog, settings.language, is_spoken=True))
    if (game := game or choose_in_prose(dialogue, content, seed)) is None:
        return []
    with _secured(play := ProsePlay(game, settings, slot, dialogue, dev=dev)):
        play.run()
    return play.problems


@contextmanager
def _secured(play: TextPlay) -> Iterator[None]:
    try:
        yield
    finally:
        if failure := play.session.keeper.secure():
            raise failure
