import pytest
from tests.examples.dungeon_crawler import crawl, first_steps, squares_of
from tests.support import ROOT, load_mods, play

from tilewright import Game


@pytest.fixture(scope="module")
def dungeon():
    return load_mods(ROOT / "mods" / "dungeon")


def descend(game):
    game.run_snippet("dungeon", 'local way = game.area:tiles("stairs")[1] game.player:moveTo(way.x, way.y)')


@pytest.mark.parametrize("seed", range(20))
def test_every_floor_is_all_of_a_piece_and_leads_to_the_dragon(dungeon, seed):
    game = Game.new(dungeon, "dungeon:crawl", seed)
    for prize in ("sword", "mail", "potion"):
        report = game.report()
        area, start = report["area"], (report["player"]["x"], report["player"]["y"])
        (stairs,) = squares_of(area, "dungeon:stairs")
        reached = first_steps(area, start)
        assert len(reached) == area["width"] * area["height"] - len(squares_of(area, "core:wall"))
        assert stairs in reached
        assert f"dungeon:{prize}" in [item["type"] for item in area["items"]]
        game.run_snippet("dungeon", "for _, foe in ipairs(game.area:entities()) do foe:remove() end")
        descend(game)
    assert [foe["type"] for foe in game.report()["area"]["entities"]] == ["dungeon:dragon"]


def test_it_is_won_by_dodging_and_lost_without(dungeon):
    endings = [crawl(Game.new(dungeon, "dungeon:crawl", 1), dodges) for dodges in (True, False)]
    assert [(report["status"], report["errors"]) for report in endings] == [("won", []), ("lost", [])]


def test_the_ghost_wakes_after_eighty_turns_on_a_floor(dungeon):
    game = Game.new(dungeon, "dungeon:crawl")
    play(game, "wait " * 10)
    descend(game)
    game.run_snippet("dungeon", "for _, foe in ipairs(game.area:entities()) do foe:remove() end")
    assert play(game, "wait " * 78)["area"]["entities"] == []
    assert [foe["type"] for foe in play(game, "wait " * 3)["area"]["entities"]] == ["dungeon:ghost"]
