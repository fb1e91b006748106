"""Has the solver write David's stored replays anew: `uv run python -m tests.games.david_replays`."""

import sys
from textwrap import wrap

from tests.support import ROOT, load_mods

from tilewright import Game
from tilewright.search import solver

HEADING = "# A winning replay of each level. They hold for seed 1, which decides where the wolves go.\n"
UNHARMED = 'hud.has = { label = "Deaths", value = 0 }'


def replay(content, name, scenario, level=None, next_level=None):
    game = Game.new(content, f"david:{scenario}", start=level and f"david:{level}")
    goal = next_level and (lambda game: game.play.world.area.type == f"david:{next_level}")
    solution = solver.solve(game, 60, goal=goal)
    if solution.result != "won":
        sys.exit(f"{name}: {solution.result}")
    lines = wrap(" ".join(solution.moves), 100)
    moves = f'"{lines[0]}"' if len(lines) == 1 else "\n".join(['"""', *lines, '"""'])
    start = f'start = "{level}"\n' if level else ""
    ending = f'area.type = "{next_level}"' if next_level else 'status = "won"'
    expect = f"expect = {{ {ending}, {UNHARMED} }}"
    return f'[test.{name}]\nscenario = "{scenario}"\n{start}moves = {moves}\n{expect}\n'


if __name__ == "__main__":
    content, tests = load_mods(ROOT / "content" / "david"), []
    for scenario in ("trail", "stampede"):
        names = content.catalog.scenario[f"david:{scenario}"].data["david"]["levels"]
        levels = [name.removeprefix("david:") for name in names]
        for level, next_level in zip(levels, [*levels[1:], None], strict=True):
            tests.append(replay(content, level, scenario, level, next_level))
        tests.append(replay(content, f"the_whole_{scenario}", scenario))
    (ROOT / "content" / "david" / "replays.toml").write_text("\n".join([HEADING, *tests]), encoding="utf-8")
