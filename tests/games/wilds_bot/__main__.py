"""Plays The Wilds on seeds 1 to N and prints the figures.

Run: `uv run python -m tests.games.wilds_bot --help`
"""

import argparse
from collections import Counter
from pathlib import Path
from statistics import median, quantiles

from tests.games.wilds_bot.exploring import KITS
from tests.games.wilds_bot.players import MOST_TURNS, Practised, Random, play
from tests.support import ROOT, load_mods

PACK = ROOT / "content" / "wilds"


def ending(game):
    if game.errors:
        return f"Script error: {game.errors[0]}"
    return {"won": "Won.", "playing": "Unfinished."}.get(game.status) or game.report()["log"][-1]


def print_figures(content, seeds, player_type):
    endings, kits, turns, areas = Counter(), Counter(), [], []
    for seed in seeds:
        game = play(content, seed, player_type)
        endings[ending(game)] += 1
        area = game.report()["area"]
        print(f"Seed {seed}, turn {game.turn}, {area['type'] or area['biome']}: {ending(game)}", flush=True)
        if game.status == "won":
            kits[KITS[seed % len(KITS)]] += 1
            turns.append(game.turn)
            areas.append(len(game.visited_areas()))
    print(f"\nWon {len(turns)} of {len(seeds)}.")
    if turns:
        print(f"Turns in a win: median {median(turns)}, from {min(turns)} to {max(turns)}.")
        print(f"Areas in a win: median {median(areas)}.")
        dealt = Counter(KITS[seed % len(KITS)] for seed in seeds)
        print("Wins by kit:", ", ".join(f"{kit} {kits[kit]} of {dealt[kit]}" for kit in KITS))
    for text, count in endings.most_common():
        print(f"{count:4} {text}")


def print_distances(content, seeds, player_type):
    areas, statuses = [], Counter()
    for seed in seeds:
        game = play(content, seed, player_type, "wilds:endless")
        areas.append(len(game.visited_areas()))
        statuses[game.status] += 1
        print(f"Seed {seed}, turn {game.turn}, {areas[-1]} areas: {ending(game)}", flush=True)
    quarters = quantiles(areas) if len(areas) > 1 else areas
    print(f"\nAreas: quartiles {quarters}, from {min(areas)} to {max(areas)}.")
    print(f"Dead within 10 areas: {sum(count <= 10 for count in areas)} of {len(seeds)}.")
    print(f"Still alive after {MOST_TURNS} turns: {statuses['playing']}.")


def main():
    parser = argparse.ArgumentParser(description="Play The Wilds on many seeds.")
    parser.add_argument("--seeds", type=int, default=100, help="how many seeds to play")
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    parser.add_argument("--random", action="store_true", help="play at random instead")
    parser.add_argument("--endless", action="store_true", help="play wilds:endless, not the adventure")
    parser.add_argument("--mod", type=Path, action="append", default=[], help="add a mod's folder")
    options = parser.parse_args()
    content, seeds = load_mods(PACK, *options.mod), range(options.first, options.first + options.seeds)
    measure = print_distances if options.endless else print_figures
    measure(content, seeds, Random if options.random else Practised)


if __name__ == "__main__":
    main()
