"""Has the solver clear the endless game: `uv run python -m tests.games.david_endless LEVELS [SEED]`."""

import sys

from tests.support import ROOT, load_mods

from tilewright import Game
from tilewright.search import solver


def clear_field(game):
    """Plays the solver's moves. Returns whether they led to the next field."""
    cleared = game.score()
    for move in solver.solve(game, seconds=120, goal=lambda game: game.score() > cleared).moves:
        game.act(move)
    return game.score() > cleared


if __name__ == "__main__":
    levels, seed = int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 1
    game = Game.new(load_mods(ROOT / "content" / "david"), "david:endless", seed)
    while game.score() < levels and clear_field(game):
        pass
    deaths = next(entry["value"] for entry in game.report()["hud"] if entry["label"] == "Deaths")
    print(f"{game.score()} of {levels} fields cleared in {game.turn} moves, with {deaths} deaths")
    sys.exit(game.score() < levels)
