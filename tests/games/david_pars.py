"""Has the solver work the pars out anew, in some minutes: `uv run python -m tests.games.david_pars`."""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import wrap

from tests.support import ROOT, load_mods

from tilewright import Game
from tilewright.search import solver

DAVID = ROOT / "content" / "david"
HEADING = "# Each level's par is the solver's win of a middling deal, and each test plays that win.\n"
DEALS = 5
"""Where wolves roam, one seed may be far harder than the rest."""
MANIFEST = 'id = "one_try"\nname = "One try"\nversion = "1.0.0"\napi = 1\ndepends = { david = ">=1" }'
MORTAL = """
[patch.entity."david:david"]
script = []
[patch.scenario."david:trail"]
actions = []
"""


def count(game, name):
    return game.play.world.area.tiles.count(f"david:{name}")


# Whole, the last level has too many positions.
HOME_STAGES = [
    lambda game: game.play.world.area.tile_at(5, 2).type != "david:water",
    lambda game: game.play.world.area.tile_at(6, 2).type != "david:water",
    lambda game: count(game, "locked_gate") == 0,
]


def with_one_try(folder):
    """Without fresh starts, there is an end to the positions."""
    mod = Path(folder) / "one_try"
    mod.mkdir()
    (mod / "mod.toml").write_text(MANIFEST)
    (mod / "patches.toml").write_text(MORTAL)
    return load_mods(DAVID, mod)


def shortest_win(content, level, seed):
    """The game, once it has been played so."""
    game = Game.new(content, "david:trail", seed, options={"david:start": level})
    first = game.play.world.area.type
    goals = [lambda game: game.status == "won" or game.play.world.area.type != first]
    if level == "home":
        goals[:0] = HOME_STAGES
    for goal in goals:
        solution = solver.solve(game, 900, shortest=True, goal=goal)
        assert solution.result == "won", (level, solution.reason)
        for move in solution.moves:
            game.act(move)
    return game


def par_test(level):
    with TemporaryDirectory() as folder:
        content = with_one_try(folder)
        seeds = range(1, DEALS + 1) if "W" in content.catalog.area[f"david:{level}"].map else [1]
        wins = sorted((shortest_win(content, level, seed) for seed in seeds), key=lambda game: game.turn)
    game = wins[len(wins) // 2]
    print(level, [one.turn for one in wins], flush=True)
    following = str(game.play.world.area.type).removeprefix("david:")
    ending = 'status = "won"' if game.status == "won" else f'area.type = "{following}"'
    moves = "\n".join(['"""', *wrap(" ".join(game.moves), 100), '"""'])
    return game.turn, (
        f'[test.par_{level}]\nscenario = "trail"\nseed = {game.seed}\noptions = {{ start = "{level}" }}\n'
        f"moves = {moves}\nexpect = {{ turn = {game.turn}, {ending} }}\n"
    )


if __name__ == "__main__":
    levels = [choice.id for choice in load_mods(DAVID).catalog.option["david:start"].choices]
    with ProcessPoolExecutor() as pool:
        found = dict(zip(levels, [*pool.map(par_test, levels[::-1])][::-1], strict=True))
    pars = "".join(f"{level} = {turns}\n" for level, (turns, _) in found.items())
    parts = [HEADING, f"[patch.scenario.trail.pars]\n{pars}", *(test for _, test in found.values())]
    (DAVID / "pars.toml").write_text("\n".join(parts), encoding="utf-8")
