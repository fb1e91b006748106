from itertools import product

import pytest
from tests.support import ROOT, load_mods, write_mod
from tests.window.driving import Player

from tilewright import Game
from tilewright.rules.space import sight
from tilewright.search.routes import route

HILL = """
    [scenario.hill]
    start = "hill"
    player = "wilds:wanderer"
    [area.hill]
    map = "@>"
    legend."@" = { tile = "wilds:grass", player = true }
    legend.">" = { tile = "wilds:cave_mouth", link = { grid = "wilds:cave" } }
"""


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    mod = write_mod(tmp_path_factory.mktemp("hill"), {"hill.toml": HILL}, manifest='depends.wilds = "*"')
    return load_mods(ROOT / "content" / "wilds", mod)


def test_the_dark_places_have_vision_and_no_others(content):
    for place in (*content.catalog.area.values(), *content.catalog.biome.values()):
        assert bool(place.vision) == (place.sight is not None), place.id
    game = Game.new(content, "wilds:adventure")
    assert not sight.has_vision(game.play, game.play.world.area)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_clicking_the_ladder_from_out_of_its_sight_walks_back_and_climbs_it(content, seed):
    game = Game.new(content, "demo:hill", seed)
    game.act("right")
    game.run_snippet("demo", "for _, foe in ipairs(game.area:entities()) do foe:remove() end")
    x, y = ladder = game.scene().player.x, game.scene().player.y
    # The ladder's own light shows it from afar, so look about until rock is in the way.
    for goal in list(product(range(1, 14), range(1, 9))) * 2:
        while game.scene().shows(x, y) and len(way := route(game, *goal)) > 1:
            game.act(way[0])
    assert game.scene().squares[y][x].is_remembered
    player = Player.of(game)
    player.click(ladder)
    player.wait(5)
    assert game.report()["area"]["type"] == "demo:hill"
