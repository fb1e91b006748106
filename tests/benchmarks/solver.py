"""How many outside puzzles the solver wins, how fast it searches, and how soon David's hints come.

    python -m tests.benchmarks.solver [LEVELS] [--spelling NAME] [--every N] [--against PYTHON]

LEVELS is a text file of Sokoban levels. PYTHON is one that has another version of Tilewright installed.
"""

import argparse
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import process_time

from tests.search.sokoban import SPELLINGS, read_levels, write_sokoban
from tests.support import load_mods, play

import tilewright
from tilewright.search.hints import Hint
from tilewright.search.solver import Search

SECONDS = 4
RATE = """
import sys, time, tilewright
try:
    from tilewright.search.solver import Search
except ImportError:
    from tilewright.tools.solver import Search
content, positions, spent = tilewright.load_content([sys.argv[1]]), 0, 0
for scenario in sys.argv[2:]:
    search, began = Search(tilewright.Game.new(content, scenario)), time.process_time()
    while search.positions < 10_000 and not search.advance(0.05):
        pass
    assert not search.given_up("").problems
    positions, spent = positions + search.positions, spent + time.process_time() - began
print(positions / spent)
"""


def wins(levels, spelling):
    with tempfile.TemporaryDirectory() as folder:
        content = load_mods(write_sokoban(folder, levels, SPELLINGS[spelling]))
    times, missed = [], []
    for number in range(len(levels)):
        game, began = tilewright.Game.new(content, f"demo:level_{number}"), process_time()
        search = Search(game)
        while not search.advance(0.05) and process_time() - began < SECONDS:
            pass
        spent, solution = process_time() - began, search.solution
        if solution and solution.result == "won" and spent <= SECONDS:
            assert play(game, " ".join(solution.moves))["status"] == "won"
            times.append(spent)
        else:
            missed.append(number)
    print(
        f"{spelling}: {len(times)} of {len(levels)} won in {SECONDS} s, median {median(times or [0]):.2f} s"
    )
    print("missed:", *missed or ["none"])


def rate_against(python, levels):
    """Without goals, so that every position is a real one."""
    with tempfile.TemporaryDirectory() as folder:
        mod = write_sokoban(folder, levels, SPELLINGS["no_goals"])
        ratios = []
        for number in range(min(8, len(levels))):
            ours, theirs = (
                float(subprocess.check_output([one, "-c", RATE, mod, f"demo:level_{number}"], cwd=folder))
                for one in (sys.executable, python)
            )
            ratios.append((ours / theirs, ours))
    print(f"{median(one[1] for one in ratios):,.0f} positions a second,", end=" ")
    print(f"{median(one[0] for one in ratios):.2f} times the other version")


def hint_seconds(game):
    began, hint = process_time(), Hint(game)
    while not hint.advance(0.02):
        pass
    return process_time() - began, hint.result.result


def hints(strays=4):
    """From each level's start, and after part of its solution and a few random steps."""
    content = tilewright.load_content()
    for level in content.catalog.scenario["david:trail"].pars:
        name, found = level.partition(":")[2], []
        solution = content.catalog.test[f"david:par_{name}"].moves.split()
        for seed in range(strays + 1):
            game, chance = (
                tilewright.Game.new(content, "david:trail", options={"david:start": name}),
                random.Random(seed),
            )
            if seed:
                play(game, " ".join(solution[: chance.randrange(len(solution) * 3 // 4)]))
                for move in chance.choices(["up", "down", "left", "right"], k=8):
                    area, turn = game.play.world.area, game.turn
                    game.act(move)
                    if game.turn > turn and not area.valid:
                        game.act("undo")
            found.append(hint_seconds(game))
        print(f"{name:14}", *(f"{seconds:.2f} s {result:10}" for seconds, result in found))


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("levels", type=Path, nargs="?")
    parser.add_argument("--spelling", choices=SPELLINGS, action="append")
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--against")
    arguments = parser.parse_args()
    if arguments.levels is None:
        hints()
        return
    levels = read_levels(arguments.levels.read_text(encoding="utf-8-sig"))[:: arguments.every]
    if arguments.against:
        rate_against(arguments.against, levels)
        return
    for spelling in arguments.spelling or ["bump"]:
        wins(levels, spelling)


if __name__ == "__main__":
    main()
