"""lib/warning.lua serves the mods and the saves that were made before `announce`."""

import json
from pathlib import Path

import pytest
from tests.support import play

from tilewright import Game, load_content

OGRES = Path(__file__).parents[1] / "ogres"


@pytest.fixture(scope="module")
def content():
    return load_content([OGRES])


def with_ogre(content, kind):
    game = Game.new(content, "ogres:yard")
    game.run_snippet("ogres", f"game.area:spawn('{kind}', 3, 0)")
    return game


def test_attacks_in_flight_in_a_format_1_save_are_marked_and_land(content):
    saved = json.loads((OGRES / "ambush.json").read_text(encoding="utf-8"))
    game = Game.load(content, OGRES / "ambush.json")
    assert (saved["format"], saved["digest"]) == (1, game.digest())
    marked = [(mark["x"], mark["y"]) for mark in game.report()["marks"] if mark["danger"]]
    assert {(0, 0), (0, 2), (1, 1), (3, 1)} <= set(marked)
    hits = [
        event.source.type
        for event in game.act("wait")
        if event.name == "damaged" and event.entity.type == "ogres:hero"
    ]
    assert {"ogres:ogre", "wilds:puffball", "wilds:boar"} <= set(hits)
    assert game.errors == []


@pytest.mark.parametrize(
    ("kind", "turns"),
    [
        ("ogre", [(100, 1), (98, 0), (98, 1), (96, 0)]),
        ("quick_ogre", [(100, 1), (98, 1), (96, 1), (94, 1)]),
        ("patient_ogre", [(100, 1), (100, 1), (100, 1), (98, 0)]),
    ],
)
def test_a_foe_lands_its_attack_when_it_chooses(content, kind, turns):
    game = with_ogre(content, kind)
    reports = [play(game, "wait") for _ in turns]
    assert [(report["player"]["hp"], len(report["marks"])) for report in reports] == turns
    assert game.warnings == []


def test_a_warning_sounds_once_even_if_it_was_given_before_the_foe_acts(content):
    game = with_ogre(content, "ogre")
    give = "require('wilds:lib.warning').give(game.area:entities()[1], 'smash', { { x = 0, y = 0 } })"
    names = [event.name for event in (*game.run_snippet("ogres", f"do {give} end"), *game.act("wait"))]
    assert names == ["warned"]
    assert play(game, "wait")["player"]["hp"] == 98


@pytest.mark.parametrize("spoiler", ["push(0, 1)", "addStatus('wilds:stunned', 1)", "setSide('player')"])
def test_it_is_cancelled_as_any_other(content, spoiler):
    game = with_ogre(content, "ogre")
    game.act("wait")
    game.run_snippet("ogres", f"game.area:entities()[1]:{spoiler}")
    assert game.report()["marks"] == []
    assert play(game, "wait")["player"]["hp"] == 100
