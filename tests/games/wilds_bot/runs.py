"""One run played by a bot, and what is kept of it."""

import gc
import time
from collections import Counter
from functools import cache
from typing import NamedTuple

from tests.games.wilds_bot.sight import bare
from tests.support import ROOT, load_mods

from tilewright import Game

MOST_TURNS = 2500
MOST_DECISIONS, MOST_IN_ONE_AREA = 4000, 400
CALLINGS = ("guard", "hunter", "firebrand", "duellist", "houndkeeper", "witch")


class Choice(NamedTuple):
    """An answer to a menu, by the ids of its rows."""

    taken: str
    passed: list[str]
    bosses_met: int


class Run(NamedTuple):
    calling: str
    seed: int
    outcome: str
    """won, lost, stalled or failed."""
    ending: str
    where: str
    turns: int
    areas: int
    bosses_met: list[str]
    bosses_beaten: int
    choices: list[Choice]
    wounds: Counter
    """The health lost to each boss's fight, and under None, elsewhere."""
    has_run_dry: bool
    seconds: float


@cache
def content_with(*mods):
    content = load_mods(ROOT / "content" / "wilds", *mods)
    gc.freeze()
    return content


def new_game(content, seed, scenario="wilds:adventure"):
    """With every badge, so that all callings and perks are on offer."""
    return Game.new(content, scenario, seed, badges=content.catalog.badge)


def play(game, bot_type, calling, most_turns=MOST_TURNS, until=lambda bot: False):
    start = time.process_time()
    bot, world = bot_type(game, f"wilds:{calling}_pack"), game.play.world
    bosses, choices, wounds, has_run_dry = {}, [], Counter(), False
    for _ in range(MOST_DECISIONS):
        if game.status != "playing" or game.turn >= most_turns or game.errors:
            break
        if bot.explorer.turns_in[tuple(world.area.place)] > MOST_IN_ONE_AREA:
            break
        moves, health = bot.moves(), world.player.hp
        if moves[0].startswith("choose:"):
            ids = [str(world.prompts[0].row(index).id) for index in range(len(world.prompts[0].options))]
            choices.append(Choice(ids.pop(int(moves[0].removeprefix("choose:")) - 1), ids, len(bosses)))
        for move in moves:
            game.act(move)
        if boss := bot.sight.boss:
            bosses[boss] = bare(boss.type)
        wounds[bosses.get(boss)] += max(0, health - world.player.hp)
        has_run_dry |= not bot.explorer.oil
        if until(bot):
            break
    return Run(
        calling,
        game.seed,
        "failed" if game.errors else "stalled" if game.status == "playing" else game.status,
        str(game.errors[0]) if game.errors else world.ending.render() if world.ending else "",
        bare(world.area.type or world.area.biome or ""),
        game.turn,
        len(game.visited_areas()),
        list(bosses.values()),
        sum(not boss.valid for boss in bosses),
        choices,
        wounds,
        has_run_dry,
        time.process_time() - start,
    )
