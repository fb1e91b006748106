"""One run played by a bot, and what is kept of it."""

import time
from collections import Counter
from typing import NamedTuple

from tests.games.wilds_bot.sight import bare

from tilewright import Game

MOST_TURNS = 2500
MOST_DECISIONS, MOST_IN_ONE_AREA = 4000, 400
CALLINGS = ("guard", "hunter", "firebrand", "duellist", "houndkeeper", "witch")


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
    perks: list[str]
    """In the order taken."""
    wounds: Counter
    """The health lost to each boss's fight, and under None, elsewhere."""
    seconds: float


def play(content, bot_type, calling, seed, scenario="wilds:adventure", most_turns=MOST_TURNS, watch=None):
    """With every badge, so that all callings and perks are on offer."""
    start = time.process_time()
    game = Game.new(content, scenario, seed, badges=content.catalog.badge)
    bot, world = bot_type(game, f"wilds:{calling}_pack"), game.play.world
    bosses, statuses, wounds = {}, {}, Counter()
    for _ in range(MOST_DECISIONS):
        if game.status != "playing" or game.turn >= most_turns or game.errors:
            break
        if bot.explorer.turns_in[tuple(world.area.place)] > MOST_IN_ONE_AREA:
            break
        moves, health = bot.moves(), world.player.hp
        for move in moves:
            game.act(move)
        statuses |= world.player.statuses
        if boss := bot.sight.boss:
            bosses[boss] = bare(boss.type)
        wounds[bosses.get(boss)] += max(0, health - world.player.hp)
        if watch:
            watch(game, moves)
    return Run(
        calling,
        seed,
        "failed" if game.errors else "stalled" if game.status == "playing" else game.status,
        str(game.errors[0]) if game.errors else world.ending.render() if world.ending else "",
        bare(world.area.type or world.area.biome or ""),
        game.turn,
        len(game.visited_areas()),
        list(bosses.values()),
        sum(not boss.valid for boss in bosses),
        [bare(name) for name in statuses if "perk" in content.catalog.status[name].tags],
        wounds,
        time.process_time() - start,
    )
