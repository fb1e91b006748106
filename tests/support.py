"""Tests draw a map, act, and look."""

from pathlib import Path
from textwrap import dedent

from tilewright import Game
from tilewright.content import load_requests
from tilewright.mods.loader import ModRequest
from tilewright.rules.moves.notation import split_moves

ROOT = Path(__file__).resolve().parents[1]
CORE = ModRequest(ROOT / "content" / "core", is_shipped=True)


def write_mod(parent, files, id="demo", manifest="", version="1.0.0"):
    """Write a mod's folder from `{path: text}`. `manifest` is added to its mod.toml."""
    folder = Path(parent) / id
    header = f'id = "{id}"\nname = "{id}"\nversion = "{version}"\napi = 1\n{dedent(manifest)}'
    for name, text in {"mod.toml": header, **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(dedent(text), encoding="utf-8")
    return folder


def load_mods(*folders):
    """With core alone, which is much quicker than with every built-in mod."""
    return load_requests([CORE, *(ModRequest(Path(folder)) for folder in folders)])


def board(parent, map, toml="", legend="", scenario="", scripts=None, manifest="", seed=1):
    """A game of `demo:game` on a map in which `#` is wall, `.` floor and `@` the player.

    `legend` and `scenario` are further lines of those tables; `scripts` is `{path: Lua}`.
    """
    content = "\n".join(
        [
            dedent(toml),
            f"[area.board]\nmap = '''\n{dedent(map)}\n'''",
            '[area.board.legend]\n"#" = "core:wall"\n"." = "core:floor"',
            '"@" = { tile = "core:floor", player = true }',
            dedent(legend),
            '[scenario.game]\nstart = "board"\nundo = true',
            dedent(scenario),
        ]
    )
    folder = write_mod(parent, {"content.toml": content, **(scripts or {})}, manifest=manifest)
    return Game.new(load_mods(folder), "demo:game", seed)


def play(game, moves):
    """Make the moves, and return the report."""
    for move in split_moves(moves):
        game.act(move)
    return game.report()


def lua(game, source, mod="demo"):
    """Run Lua that must not fail, and return what it said or returned."""
    happened = game.run_snippet(mod, source)
    assert not [event for event in happened if event.name == "hookFailed"], happened
    return [event.text.render() for event in happened if event.name == "said"]


def is_refused(game, move):
    """Makes the move. A refusal must have changed nothing."""
    before = game.digest()
    was_refused = "refused" in [event.name for event in game.act(move)]
    assert not was_refused or game.digest() == before
    return was_refused
