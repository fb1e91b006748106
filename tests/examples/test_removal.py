"""The shipped games go on when a mod is turned off in the middle."""

import random
import tomllib
from functools import cache

import pytest
from tests.support import ROOT, play, write_mod

import tilewright
from tilewright import Game
from tilewright.search.breadth import Breadth, moves_to_try

EXAMPLES = sorted(path.parent.name for path in (ROOT / "mods").glob("*/mod.toml"))
TO_THE_TRADER = "left left left left left down down"
WARES = '[item.gem]\ndata.wilds.price = 9\n[patch.loot."wilds:wares"]\nalways = [{ item = "gem" }]'


@cache
def content_with(*mods):
    return tilewright.load_content(mods)


def with_its_examples(mod):
    """Its folder, and those of the examples that it depends on."""
    manifest = tomllib.loads((ROOT / "mods" / mod / "mod.toml").read_text(encoding="utf-8"))
    return [ROOT / "mods" / name for name in (mod, *manifest.get("depends", ())) if name in EXAMPLES]


def wander(game, chance, count):
    for _ in range(count):
        if game.status != "playing":
            return
        game.scene()
        game.act(chance.choice(moves_to_try(game.play, Breadth.EVERY_ACTION)))
        if game.status != "playing":
            game.act("undo")


def reloaded(game, content, tmp_path):
    game.save(tmp_path / "save.json")
    return Game.load(content, tmp_path / "save.json")


@pytest.mark.parametrize("mod", EXAMPLES)
def test_every_shipped_game_plays_on_without_an_example_and_with_it_again(mod, tmp_path):
    plain, modded = content_with(), content_with(*with_its_examples(mod))
    for scenario in plain.catalog.scenario:
        game, chance = Game.new(modded, scenario), random.Random(1)
        for item in sorted(name for name in modded.catalog.item if name.startswith(f"{mod}:")):
            game.run_snippet(mod, f'game.player:give("{item}")')
        wander(game, chance, 3)
        assert game.status == "playing", scenario
        for content in (plain, modded):
            game = reloaded(game, content, tmp_path)
            wander(game, chance, 20)
            assert (game.errors, game.warnings) == ([], []), scenario


@pytest.fixture
def with_wares(tmp_path):
    folder = write_mod(tmp_path, {"wares.toml": WARES}, "wares", '[depends]\nwilds = "*"')
    return tilewright.load_content([folder])


def choose(game, text):
    options = game.report()["prompt"]["options"]
    return play(game, f"choose:{next(n for n, option in enumerate(options, 1) if text in option)}")


def test_the_trader_keeps_the_wares_of_a_missing_mod_until_it_is_back(with_wares, tmp_path):
    game = Game.new(with_wares, "wilds:adventure")
    play(game, TO_THE_TRADER)
    play(game, "cancel")
    for _ in range(2):
        game = reloaded(game, content_with(), tmp_path)
    play(game, "down")
    row = game.report()["prompt"]["rows"][1]
    assert (row["text"], row["enabled"]) == ("Gem (asleep)", False)
    game = reloaded(game, with_wares, tmp_path)
    assert "Gem: 9 coins" in play(game, "cancel down")["prompt"]["options"]
    assert not game.errors


def test_an_offer_for_an_item_that_has_since_gone_to_sleep_sells_nothing(with_wares, tmp_path):
    game = Game.new(with_wares, "wilds:adventure")
    play(game, TO_THE_TRADER)
    game.run_snippet("wares", 'game.player:give("gem")')
    choose(game, "Sell something")
    game = reloaded(game, content_with(), tmp_path)
    carried = game.report()["player"]["inventory"]
    report = choose(game, "Gem")
    assert (report["player"]["inventory"], report["errors"]) == (carried, [])
    assert not any("Gem" in option for option in report["prompt"]["options"])


def test_only_what_the_game_holds_or_remembers_has_a_placeholder(with_wares, tmp_path):
    game = Game.new(with_wares, "wilds:adventure")
    game.run_snippet("wilds", 'game.state.owed = { ["wares:gem"] = 2, place = "wares:shop" }')
    game = reloaded(game, content_with(), tmp_path)
    game.run_snippet(
        "wilds",
        """local gem, shop = game.def("item", "wares:gem"), game.def("area", "wares:shop")
        return gem.title, gem.asleep, shop.title,
            game.def("item", "wares:other"), game.def("item", "coin").asleep,
            game.player:give("wares:gem", 2)""",
    )
    assert " ".join(game.report()["log"][-1].split()) == "Gem (asleep) true Shop (asleep) nil nil 2"
    inventory = reloaded(game, with_wares, tmp_path).report()["player"]["inventory"]
    assert sum(slot["count"] for slot in inventory if slot and slot["type"] == "wares:gem") == 2
