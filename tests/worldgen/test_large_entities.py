from collections import Counter
from itertools import product

import pytest
from tests.contract.test_chaos import assert_indexed

from tilewright.errors import ContentError

TOML = """
    [grid.land]
    biomes = ["hills"]
    [biome.hills]
    ground = "grass"
    walls = ["tree"]
    layout = "LAYOUT"
    patches = [{ tile = "pond", size = [4, 9] }]
    enemies = [{ entity = "ogre" }, { entity = "rat" }, { entity = "whale" }]
    enemy_kinds = 3
    budget = 5
    features = [{ entity = "hut", count = 2 }, { entity = "haze" }, { item = "coin", count = 3 }]
    templates = ["camp"]
    template_chance = 50
    [item.coin]
    [enemy.ogre]
    size = [2, 2]
    [enemy.whale]
    size = [16, 16]
    [entity.hut]
    size = [3, 2]
    [entity.haze]
    size = [2, 2]
    solid = false
"""
LEGEND = """
H = { tile = "grass", entity = "hut" }
O = { tile = "grass", entity = "ogre" }
"$" = { tile = "grass", item = "coin" }
"""
HOME = "|".join(
    [
        "T" * 8 + "." + "T" * 8,
        *["." * 17] * 4,
        "." * 8 + "@" + "." * 8,
        *["." * 17] * 5,
        "T" * 8 + "." + "T" * 8,
    ]
)


def squares_of(entity):
    return {*product(range(entity.x, entity.x + entity.size[0]), range(entity.y, entity.y + entity.size[1]))}


def around(squares, ways=((0, 1), (1, 0), (0, -1), (-1, 0))):
    return {(x + dx, y + dy) for x, y in squares for dx, dy in ways}


@pytest.mark.parametrize("layout", ["open", "caves"])
def test_they_fit_and_cut_nothing_off(worlds, layout):
    met = Counter()
    for seed in range(3):
        game = worlds.game(
            TOML.replace("LAYOUT", layout),
            worlds.area("camp", "#####|#H..#|#...#|#.O.#|#...#", LEGEND),
            home=HOME,
            seed=seed,
        )
        play = game.play
        for x, y in product(range(1, 5), range(3)):
            play.transact(play.maker.area_at, play.world.area.place._replace(x=x, y=y), play.world.area)
        for area in (one for one in play.world.areas.values() if one.type is None):
            assert_indexed(area, area.entities)
            met.update(one.type for one in area.entities)
            squares = product(range(area.width), range(area.height))
            ground = {(x, y) for x, y in squares if play.catalog.tile[area.tile_at(x, y).type].walkable}
            assert all(squares_of(one) <= ground for one in area.entities)
            huts = [squares_of(one) for one in area.entities if one.type == "demo:hut"]
            exits = {(x, y) for x, y in ground if x in (0, area.width - 1) or y in (0, area.height - 1)}
            reached, ground = {min(exits)}, ground.difference(*huts)
            while more := around(reached) & ground - reached:
                reached |= more
            assert exits | {(tile.x, tile.y) for tile in area.detailed_tiles() if tile.items} <= reached
            assert all(around(hut) & reached for hut in huts)
            near_exits = around(exits, [*product((-1, 0, 1), repeat=2)])
            assert not any(squares_of(one) & near_exits for one in area.entities if one.type == "demo:ogre")
    assert met.keys() == {"demo:ogre", "demo:rat", "demo:hut", "demo:haze"}


def test_a_set_piece_that_its_own_large_friend_seals_is_refused(worlds):
    with pytest.raises(ContentError, match="x = 1, y = 1 of this template cannot be reached"):
        worlds.game(
            TOML.replace("LAYOUT", "open"),
            worlds.area("camp", "#####|#$###|#H..#|#....|#####", LEGEND),
            home=HOME,
        )
