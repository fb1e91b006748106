"""`run`: make moves without a window, and show the result."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tilewright.cli import games, output
from tilewright.cli.options import AsJson, Badges, Load, Mods, OptionalScenario, Options
from tilewright.errors import UsageError
from tilewright.files import reason_for


def run(
    scenario: OptionalScenario = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The seed.  [default: 1]")] = None,
    load: Load = None,
    moves: Annotated[str | None, typer.Option(metavar="TEXT", help='Such as "up up use@4,1".')] = None,
    moves_file: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A file of moves, or - for standard input.")
    ] = None,
    save: Annotated[str | None, typer.Option(metavar="SLOT", help="Save the game after the moves.")] = None,
    as_json: AsJson = False,
    screenshot: Annotated[
        Path | None, typer.Option(metavar="FILE.png", help="Write a picture of the window after the moves.")
    ] = None,
    options: Options = None,
    badges: Badges = None,
    mods: Mods = None,
) -> None:
    """Make moves without a window, and print the board or the report."""
    from tilewright.rules.moves.notation import split_moves
    from tilewright.saves.store import slots

    games.refuse_both(scenario, seed, load, options or badges)
    if moves is not None and moves_file is not None:
        raise UsageError("Give --moves or --moves-file, not both.")
    planned = split_moves(moves or "") if moves_file is None else _moves_in(moves_file)
    destination = None if save is None else slots.path_for(save)
    game = games.begin(
        games.content_with(mods), scenario, 1 if seed is None else seed, load, options=options, badges=badges
    )
    for move in planned:
        game.act(move)
    try:
        if destination is not None:
            game.save(destination)
            output.show_notices(game)
        if as_json:
            output.say_json(game.report())
        else:
            from tilewright.terminal.printout import print_game

            print_game(game)
        if screenshot is not None:
            from tilewright.window import launch

            if warning := launch.screenshot(game, screenshot):
                output.complain(warning)
    finally:
        output.show_problems([*game.warnings, *game.errors])
    if game.errors:
        raise typer.Exit(1)


def _moves_in(path: Path) -> list[str]:
    from tilewright.mods.files.syntax import DecodeError, decode_text
    from tilewright.rules.moves.notation import split_moves

    try:
        text = decode_text(sys.stdin.buffer.read() if str(path) == "-" else path.read_bytes())
    except OSError as error:
        raise UsageError(f"{path}: the moves cannot be read: {reason_for(error)}.") from None
    except DecodeError as error:
        raise UsageError(f"{path}:{error.line}: {error}") from None
    moves = []
    for number, line in enumerate(text.split("\n"), 1):
        try:
            moves += split_moves(line.partition("#")[0])
        except UsageError as error:
            raise UsageError(f"{path}:{number}: {error}") from None
    return moves
