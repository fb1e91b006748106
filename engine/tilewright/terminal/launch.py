"""Starts text play: by single keys on a terminal, else by lines."""

import os
import sys
from contextlib import suppress

from rich.text import Text as Line

from tilewright.content import Content
from tilewright.errors import Error, Problem
from tilewright.game import Game
from tilewright.mods.text import Text
from tilewright.profile.settings import Settings
from tilewright.saves.store import slots
from tilewright.session.bindings import Bindings
from tilewright.session.start import to_continue
from tilewright.terminal.key_play import KeyPlay
from tilewright.terminal.line_play import LinePlay
from tilewright.terminal.pages import about_save
from tilewright.terminal.pickers import scenario_rows
from tilewright.terminal.screen import full_screen
from tilewright.terminal.words import Words


def has_terminal() -> bool:
    is_interactive = all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return is_interactive and os.environ.get("TERM") not in ("dumb", "unknown")


def choose_game(content: Content, seed: int) -> Game | None:
    """From a menu on the terminal. None if the player leaves it."""
    settings = Settings.load()
    words = Words(content.catalog, settings.language)
    scenarios = scenario_rows(content.catalog, words)
    saves = [newest] if (newest := to_continue(slots.list_slots())) else []
    rows = [Line.assemble(words(Text("Continue")), (f"  {about_save(slot, words)}", "dim")) for slot in saves]
    if not rows and not scenarios:
        raise Error("There is no scenario to play.")
    with suppress(EOFError), full_screen(words, Bindings(settings)) as screen:
        if choice := screen.menu(Text("Choose a game"), [*rows, *scenarios.values()]):
            if choice[0] < len(saves):
                return Game.load(content, saves[0].path)
            return Game.new(content, list(scenarios)[choice[0] - len(saves)], seed)
    return None


def play_text(game: Game, slot: str | None = None, *, dev: bool = False) -> list[Problem]:
    """Until the player quits or the input ends. Returns the problems that scripts had."""
    settings = Settings.load()
    play = (KeyPlay if has_terminal() else LinePlay)(game, settings, slot, dev=dev)
    try:
        if isinstance(play, KeyPlay):
            with suppress(EOFError), full_screen(play.words, Bindings(settings)) as screen:
                play.run(screen)
        else:
            play.run()
    finally:
        if failure := play.session.keeper.secure():
            raise failure
    return play.problems
