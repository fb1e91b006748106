"""Counts how two simple players fare in each scenario: `uv run python -m tests.games.grinch_bots SEEDS`."""

import sys
from collections import Counter

from tests.support import ROOT, load_mods

from tilewright import Game
from tilewright.rules.turn.foresight import take_back, try_move

STEPS = ("up", "down", "left", "right")
MOST_MOVES = 300


def steps_to_goal(game):
    """For each open square, the walk to the nearest decoration, or to the tree when that is next."""
    area, player = game.play.world.area, game.play.world.player
    ring = {tile.index for tile in area.detailed_tiles() if tile.items}
    if not ring or all(player.inventory):
        ring = {area.tiles.index("grinch:tree")}
    walkable = [game.play.catalog.tile[type].walkable for type in area.tiles]
    steps, count = {}, 0
    while ring:
        steps.update(dict.fromkeys(ring, count))
        around = {index + offset for index in ring for offset in (-area.width, area.width, -1, 1)}
        ring, count = {index for index in around if walkable[index] and index not in steps}, count + 1
    return steps


def play_greedily(game, is_careful):
    """Heads for the nearest goal. If careful, it makes no move that loses at once while it has another."""
    player, width = game.play.world.player, game.play.world.area.width
    while game.status == "playing" and game.turn < MOST_MOVES:
        steps, ranks = steps_to_goal(game), {}
        for move, (dx, dy) in zip(STEPS, ((0, -1), (0, 1), (-1, 0), (1, 0)), strict=True):
            if (index := (player.y + dy) * width + player.x + dx) in steps:
                outcome = try_move(game.play, move)
                ranks[move] = (is_careful and game.status == "lost", steps[index])
                take_back(game.play, outcome)
        game.act(min(ranks, key=ranks.get))
    return "circling" if game.status == "playing" else game.status


if __name__ == "__main__":
    content = load_mods(ROOT / "content" / "grinch")
    seeds = range(1, int(sys.argv[1]) + 1)
    for scenario in sys.argv[2:] or content.catalog.scenario:
        for name, is_careful in (("careless", False), ("careful", True)):
            results = Counter(play_greedily(Game.new(content, scenario, seed), is_careful) for seed in seeds)
            print(scenario, name, dict(results), flush=True)
