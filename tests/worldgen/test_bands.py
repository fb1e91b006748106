from collections import Counter

import pytest
from tests.world_survey import faults_of

from tilewright import ContentError
from tilewright.authoring.world_map import nearest_areas

WIDE = (
    "TTTTTTT.TTTTTTT|"
    + "T.............T|" * 3
    + ".......@.......|"
    + "T.............T|" * 4
    + "TTTTTTT.TTTTTTT"
)
FOES = "".join(f"[enemy.{name}]\nhp = 1\n" for name in ("pin", "bow", "nurse", "ogre"))


def land(bands, budget=0, more=""):
    biome = f"budget = {budget}\nbudget_per_difficulty = 0\nbands = [{bands}]\n{more}"
    return f'{FOES}[grid.land]\nbiomes = ["wild"]\n[biome.wild]\nground = "grass"\n{biome}'


def names(area):
    return sorted(foe["type"].removeprefix("demo:") for foe in area["entities"])


@pytest.mark.parametrize(
    ("budget", "met"), [(0, ["bow", "pin"]), (4, ["bow", "pin"]), (5, ["bow", "nurse", "pin"])]
)
def test_two_of_a_band_always_come_and_the_rest_are_paid_for(worlds, budget, met):
    toml = land('{ enemies = ["pin", "bow", "nurse"] }', budget, 'enemies = [{ entity = "nurse", cost = 3 }]')
    assert [names(area) for area in nearest_areas(worlds.game(toml, home=WIDE), 9)[1:]] == [met] * 8


def test_what_a_band_leaves_is_spent_on_other_enemies(worlds):
    toml = land('{ enemies = ["pin", "bow"] }', 3, 'enemies = ["ogre"]\nenemy_kinds = 3')
    assert names(nearest_areas(worlds.game(toml, home=WIDE), 2)[1]) == ["bow", "ogre", "pin"]


def test_an_enemy_of_no_band_joins_one_by_its_weight(worlds):
    toml = land('{ enemies = ["pin", "bow"] }', 2, 'enemies = ["pin", "ogre"]')
    met = Counter(tuple(names(area)) for area in nearest_areas(worlds.game(toml, home=WIDE), 41)[1:])
    assert set(met) == {("bow", "pin"), ("bow", "ogre", "pin")} and min(met.values()) >= 10


def test_a_band_stands_together_among_its_own_patches(worlds):
    game = worlds.game(
        land('{ enemies = ["pin", "bow"], patches = [{ tile = "sand", size = 3 }] }'), home=WIDE
    )
    areas = nearest_areas(game, 20)
    assert faults_of(areas, game.play.catalog) == []
    for area in areas[1:]:
        one, other = area["entities"]
        sand = [(x, y) for y, row in enumerate(area["tiles"]) for x, t in enumerate(row) if t == "demo:sand"]
        assert abs(one["x"] - other["x"]) + abs(one["y"] - other["y"]) <= 3
        assert min(max(abs(one["x"] - x), abs(one["y"] - y)) for x, y in sand) <= 3


def test_bands_take_turns_within_their_difficulties(worlds):
    bands = '{ enemies = ["pin"] }, { enemies = ["bow"] }, { enemies = ["ogre"], min_difficulty = 99 }'
    met = Counter(names(area)[0] for area in nearest_areas(worlds.game(land(bands), home=WIDE), 41)[1:])
    assert set(met) == {"pin", "bow"} and min(met.values()) >= 16


@pytest.mark.parametrize(
    ("band", "told"),
    [
        ('{ enemies = ["friend"] }', "is not hostile"),
        ('{ enemies = ["pin"], patches = [{ tile = "core:chest" }] }', "out of reach"),
        ('{ enemies = ["pim"] }', "pim"),
    ],
)
def test_a_faulty_band_is_named(worlds, band, told):
    with pytest.raises(ContentError, match=told):
        worlds.content(land(band), "[entity.friend]", home=WIDE)


def test_the_seed_places_one_area_of_a_lot(worlds):
    huts = ["a", "b", "c", "d", "e"]
    placed = ", ".join(f'{{ area = "{hut}", distance = 1, lot = "hut" }}' for hut in huts)
    drawn = "".join(worlds.area(hut, WIDE) for hut in huts)
    toml = f'{drawn}[grid.land]\nbiomes = ["field"]\nplaced = [{placed}]'
    found = [
        [
            area["type"]
            for area in nearest_areas(worlds.game(toml, seed=seed, home=WIDE), 5)[1:]
            if area["type"]
        ]
        for seed in range(1, 9)
    ]
    assert {len(types) for types in found} == {1}
    assert len({types[0] for types in found}) >= 3


def test_a_script_reads_how_far_difficulty_has_risen(worlds):
    rule = "difficulty = { slope = 300, steps = [{ change = 3 }] }"
    game = worlds.game(f'[grid.land]\nbiomes = ["field"]\n{rule}')
    rises = []
    for move in ["wait", "up", "up", "up"]:
        game.act(move)
        game.run_snippet("demo", "game.area.rise")
        rises.append(game.report()["log"][-1])
    assert rises == ["0", "0", "0", "3"]
