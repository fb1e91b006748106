import pytest
from tests.games.wilds_bot import figures
from tests.games.wilds_bot.planner import Planner
from tests.games.wilds_bot.reflex import Reflex
from tests.games.wilds_bot.runs import new_game, play
from tests.support import ROOT, load_mods


@pytest.fixture(scope="module")
def content():
    return load_mods(ROOT / "content" / "wilds")


@pytest.mark.parametrize(("bot", "calling"), [(Reflex, "guard"), (Planner, "witch")])
def test_a_bot_plays_without_a_script_error_and_its_look_ahead_leaves_no_trace(content, bot, calling):
    game = new_game(content, 1)
    run = play(game, bot, calling, most_turns=300)
    assert run.outcome != "failed", run.ending
    assert run.areas >= 3
    assert f"wilds:{calling}" in game.report()["player"]["statuses"]
    replayed = new_game(content, 1)
    for move in game.moves:
        replayed.act(move)
    assert replayed.digest() == game.digest()


def test_a_run_keeps_the_perks_that_were_taken_and_passed_over(content):
    game = new_game(content, 1)
    first, *_ = figures.picks(play(game, Planner, "guard", most_turns=120), "perk")
    held = [
        id.removeprefix("perk:") in game.play.world.player.statuses for id in (first.taken, *first.passed)
    ]
    assert held == [True, False, False]
