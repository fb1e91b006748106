"""Opening the window or text play. A start with no arguments comes straight here, and is spared typer."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tilewright.cli import games, output
from tilewright.errors import UsageError

if TYPE_CHECKING:
    from tilewright.content import Content
    from tilewright.game import Game


def play(
    scenario: str | None = None,
    seed: int | None = None,
    load: str | None = None,
    *,
    text: bool = False,
    prose: bool = False,
    dev: bool = False,
    options: Sequence[str] | None = None,
    mods: Sequence[Path] | None = None,
) -> None:
    from tilewright.window import launch
    from tilewright.window.failures import DisplayError

    text = text or prose
    games.refuse_both(scenario, seed, load, options)
    if options and scenario is None:
        raise UsageError("--option needs a SCENARIO. The menu of games asks for options of its own.")
    if seed is not None and scenario is None and not text:
        raise UsageError("--seed needs a SCENARIO. The title screen asks for a seed of its own.")
    with launch.starting_up():
        from tilewright.profile.records import Records
        from tilewright.seeds import random_seed
        from tilewright.session.choices import earned

        content = games.content_with(mods)
    seed = random_seed() if seed is None else seed
    is_named = scenario is not None or load is not None
    # With no menu to choose from, `begin` says which scenarios there are.
    game = None
    if is_named or (text and not prose and not _has_terminal()):
        game = games.begin(
            content, scenario, seed, load, options=options, badges=earned(content.catalog, Records.load())
        )
    if not text:
        try:
            launch.open_window(content, game, dev=dev, slot=load)
        except DisplayError as error:
            output.complain(str(error))
            if not (_has_terminal() and _wants_text_play()):
                raise SystemExit(1) from None
        else:
            return
    _play_text(content, game, seed, load, dev, prose)


def _has_terminal() -> bool:
    # Text play is slow to import, and the window should not wait for it.
    from tilewright.terminal.launch import has_terminal

    return has_terminal()


def _wants_text_play() -> bool:
    print("Play as text in this terminal instead? [Y/n] ", end="", flush=True)
    return sys.stdin.readline().lower().strip(" \t") in ("\n", "y\n", "yes\n")


def _play_text(
    content: "Content", game: "Game | None", seed: int, slot: str | None, dev: bool, prose: bool
) -> None:
    from tilewright.terminal import launch

    if prose:
        problems = launch.play_prose(content, game, seed, slot, dev=dev)
    elif game := game or launch.choose_game(content, seed):
        problems = launch.play_text(game, slot, dev=dev)
    else:
        return
    if launch.has_terminal() and not prose:
        # They were shown on a screen that is now gone.
        output.show_problems(problems)
    if not dev and not all(problem.is_warning for problem in problems):
        raise SystemExit(1)
