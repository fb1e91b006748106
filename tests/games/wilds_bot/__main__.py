"""Plays The Wilds on many seeds and prints the figures.

Run: `uv run python -m tests.games.wilds_bot --help`
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from tests.games.wilds_bot import figures
from tests.games.wilds_bot.planner import Planner
from tests.games.wilds_bot.reflex import Reflex
from tests.games.wilds_bot.runs import CALLINGS, content_with, new_game, play

BOTS = ("reflex", *CALLINGS)


def run_of(options, bot, seed):
    """The reflex bot takes each pack in turn."""
    kind, calling = (Reflex, CALLINGS[seed % len(CALLINGS)]) if bot == "reflex" else (Planner, bot)
    run = play(new_game(content_with(*options.mod), seed, options.scenario), kind, calling)
    print(f"{bot} {seed}: {run.outcome} in {run.where}, turn {run.turns}", file=sys.stderr, flush=True)
    return run


def main():
    parser = argparse.ArgumentParser(description="Play The Wilds on many seeds.")
    parser.add_argument("--bots", nargs="+", choices=BOTS, default=BOTS, help="a calling means the planner")
    parser.add_argument("--seeds", type=int, default=100, help="how many seeds to play")
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    parser.add_argument("--jobs", type=int, default=1, help="how many cores to use")
    parser.add_argument("--scenario", default="wilds:adventure")
    parser.add_argument("--mod", type=Path, action="append", default=[], help="add a mod's folder")
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.seeds)
    with ProcessPoolExecutor(options.jobs) as pool:
        pending = {bot: pool.map(partial(run_of, options, bot), seeds) for bot in options.bots}
        groups = {bot: list(runs) for bot, runs in pending.items()}
    print(figures.outcomes(groups))
    if reflex := groups.get("reflex"):
        print(
            "The reflex bot\n",
            figures.bosses(reflex),
            figures.endings(reflex),
            figures.habits(reflex),
            sep="\n",
        )
    if planned := [run for bot in CALLINGS for run in groups.get(bot, ())]:
        print(
            "The planner\n",
            figures.bosses(planned),
            figures.endings(planned),
            figures.habits(planned),
            figures.perks(planned),
            sep="\n",
        )


if __name__ == "__main__":
    main()
