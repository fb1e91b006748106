"""The mod in frozen_mechanics/ stands for every mod that uses mechanics, the open board, goals or music.

It is never edited: if a test here fails, the engine has broken its promise.
"""

import json

import pytest
from tests.saves.make_samples import MECHANICS, SIEGE
from tests.support import ROOT, load_mods, play

from tilewright import Game
from tilewright.search.replay import Replay

pytestmark = pytest.mark.usefixtures("core_alone")


@pytest.fixture
def content():
    return load_mods(SIEGE)


def test_its_tests_pass(command):
    assert "24 passed, 0 failed" in command("test", SIEGE)


def test_it_passes_check(command):
    assert "no problems" in command("check", SIEGE)


def test_one_area_of_a_lot_is_placed(content):
    probe = 'game.isPlaced("north_camp") ~= game.isPlaced("south_camp")'
    game = Game.new(content, "siege:land", 1)
    game.run_snippet("siege", probe)
    assert game.report()["log"][-1] == "true"


@pytest.mark.parametrize("name", MECHANICS)
def test_its_saves_keep_their_digests_and_replays(content, name):
    sample = ROOT / "saves" / "v2" / f"{name}.json"
    digest = json.loads(sample.read_bytes())["digest"]
    assert Game.load(content, sample).digest() == digest
    replay = Replay.load(content, sample)
    assert (replay.run(), replay.game.digest()) == (None, digest)


def test_a_save_keeps_options_badges_slots_cooldowns_music_memory_and_a_menu(content):
    game = Game.load(content, ROOT / "saves" / "v2" / "menu.json")
    report = game.report()
    assert report["options"] == {"siege:edge": 2, "siege:mercy": True}
    assert report["badges"] == ["siege:held", "siege:inside"]
    assert report["player"]["equipment"]["siege:quiver"] == {"type": "siege:dart", "count": 2}
    assert [row["enabled"] for row in report["prompt"]["rows"]] == [True, True, False]
    assert report["area"]["seen"] != report["area"]["visible"]
    assert game.play.world.music == "siege:march"
    assert [action["type"] for action in play(game, "cancel")["actions"]] == ["siege:muster"]
    assert "siege:hurl" in [action["type"] for action in play(game, "wait wait")["actions"]]


def test_a_save_keeps_a_changed_side_and_an_announced_attack(content):
    report = play(Game.load(content, ROOT / "saves" / "v2" / "sides.json"), "wait")
    assert [one["side"] for one in report["area"]["entities"]] == [None, "player"]
    assert report["log"][-1] == "Arrows on 2."
