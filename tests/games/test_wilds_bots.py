import pytest
from tests.games.wilds_bot.planner import Planner
from tests.games.wilds_bot.reflex import Reflex
from tests.games.wilds_bot.runs import play
from tests.support import ROOT, load_mods

from tilewright import Game


@pytest.fixture(scope="module")
def content():
    return load_mods(ROOT / "content" / "wilds")


@pytest.mark.parametrize(("bot", "calling"), [(Reflex, "guard"), (Planner, "witch")])
def test_a_bot_plays_without_a_script_error_and_its_look_ahead_leaves_no_trace(content, bot, calling):
    games = set()
    run = play(content, bot, calling, 1, most_turns=300, watch=lambda game, _: games.add(game))
    assert run.outcome != "failed", run.ending
    assert run.areas >= 3
    (game,) = games
    assert f"wilds:{calling}" in game.report()["player"]["statuses"]
    replayed = Game.new(content, "wilds:adventure", 1, badges=content.catalog.badge)
    for move in game.moves:
        replayed.act(move)
    assert replayed.digest() == game.digest()
