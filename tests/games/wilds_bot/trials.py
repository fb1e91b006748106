"""Plays the same fights with each perk and without: `uv run python -m tests.games.wilds_bot.trials [FIGHTS]`.

Each calling has so many fights, taken from runs of the planner, with the gear and perks that it had by then.
"""

import sys
from collections import defaultdict
from itertools import count

from tests.games.wilds_bot import figures
from tests.games.wilds_bot.planner import Planner
from tests.games.wilds_bot.runs import CALLINGS, content_with, new_game, play
from tests.games.wilds_bot.sight import Sight, bare

from tilewright import Game

FIRST_SEED, LEAST_FOES, MOST_TURNS = 1001, 4, 60
TURNS_FOR_A_WOUND = 4


def fights(calling, number):
    """Saves, each made on entering a crowded area or an arena."""
    found, seeds = {}, count(FIRST_SEED + 100 * CALLINGS.index(calling))

    def has_enough(bot):
        key = game.seed, bot.sight.place
        if key not in found and (bot.sight.boss or len(bot.sight.foes) >= LEAST_FOES):
            found[key] = game.capture(with_recording=False).render()
        return len(found) == number

    while len(found) < number:
        game = new_game(content_with(), next(seeds))
        play(game, Planner, calling, until=has_enough)
    return found.values()


def suitable_perks(save):
    game = Game.from_bytes(content_with(), save)
    said, *_ = game.run_snippet("wilds", 'game.say(table.concat(require("lib.perks").suitable(), " "))')
    return said.text.render().split()


def cost(save, calling, perk=None):
    """In turns, with wounds counted as turns too."""
    game = Game.from_bytes(content_with(), save)
    if perk:
        game.run_snippet("wilds", f'game.player:addStatus("{perk}")')
    start, place = game.turn, Sight(game.play).place

    def is_over(bot):
        return not bot.sight.foes or bot.sight.place != place

    run = play(game, Planner, calling, start + MOST_TURNS, until=is_over)
    assert run.outcome != "failed", run.ending
    turns = MOST_TURNS if run.outcome == "lost" else run.turns - start
    return turns + TURNS_FOR_A_WOUND * run.wounds.total()


def main(number=8):
    gains = defaultdict(lambda: defaultdict(list))
    for calling in CALLINGS:
        for save in fights(calling, number):
            plain = cost(save, calling)
            for perk in suitable_perks(save):
                gains[bare(perk)][calling].append(plain - cost(save, calling, perk))
    rows = []
    for perk, by_calling in sorted(gains.items()):
        every = [gain for some in by_calling.values() for gain in some]
        idle = [calling for calling, some in by_calling.items() if not any(some)]
        better, worse = sum(gain > 0 for gain in every), sum(gain < 0 for gain in every)
        rows.append([perk, len(every), better, worse, f"{sum(every) / len(every):+.1f}", ", ".join(idle)])
    print(figures.table(["Perk", "Fights", "Better", "Worse", "Turns saved", "Changed nothing for"], rows))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
