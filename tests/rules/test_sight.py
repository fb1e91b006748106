import random
from itertools import product

import pytest
from tests.support import board, play

from tilewright.coordinates import Box
from tilewright.rules.space import sight

VISION = "vision = true\n"
THINGS = "[entity.owl]\n[tile.lamp]\nlight = 1\n"
LEGEND = 'o = { tile = "core:floor", entity = "owl" }\n"*" = "lamp"\n"+" = "core:door"\n'


def dungeon(tmp_path, map, area="", scenario=VISION, toml="", legend="", scripts=None):
    patch = f"[patch.area.board]\n{area}" if area else ""
    return board(tmp_path, map, f"{THINGS}{toml}\n{patch}", LEGEND + legend, scenario, scripts)


def drawn(game, key="visible"):
    return ["".join("?x"[square] for square in row) for row in game.report()["area"][key]]


def says(game, source):
    return game.run_snippet("demo", f"game.say(tostring({source}))")[0].text.render()


def test_a_pillar_casts_a_shadow_that_widens(tmp_path):
    game = dungeon(tmp_path, "........\n........\n@#......\n........\n........")
    assert drawn(game) == ["xxxxx???", "xxx?????", "xx??????", "xxx?????", "xxxxx???"]


def test_all_the_walls_of_a_room_are_seen_from_its_corner(tmp_path):
    assert drawn(dungeon(tmp_path, "#######.\n#@....#.\n#.....#.\n#######.")) == ["xxxxxxx?"] * 4


@pytest.mark.parametrize("seed", range(12))
def test_sight_is_symmetric_and_one_square_is_seen_as_among_all(tmp_path, seed):
    chance = random.Random(seed)
    width, height, walls = chance.randint(4, 14), chance.randint(4, 10), chance.choice((0.1, 0.25, 0.4))
    rows = [["o#"[chance.random() < walls] for _ in range(width)] for _ in range(height)]
    rows[0][0] = "@"
    game = dungeon(tmp_path, "\n".join(map("".join, rows)), "sight = 4" * (seed % 2))
    area = game.play.world.area
    masks = {one: sight.visible_to(game.play, one, Box.of(area)) for one in area.occupants.values()}
    for one, other in product(masks, repeat=2):
        assert masks[one][other.y * width + other.x] == masks[other][one.y * width + one.x]
    for one, mask in masks.items():
        asked = [sight.can_see(game.play, one, x, y) for y in range(height) for x in range(width)]
        assert asked == list(map(bool, mask))
    assert any(0 in mask for mask in masks.values())


def test_the_longest_corridor_is_seen_to_its_end(tmp_path):
    assert drawn(dungeon(tmp_path, "\n".join(["#" * 512, "@" + "." * 511, "#" * 512]))) == ["x" * 512] * 3


def test_a_far_light_is_seen_but_not_through_a_wall(tmp_path):
    assert drawn(dungeon(tmp_path, ".*.#..@....*..", "sight = 1")) == ["?????xxx??xxx?"]


def test_without_vision_only_the_dark_hides_and_nothing_is_remembered(tmp_path):
    game = dungeon(tmp_path / "lit", "@#o", scenario="")
    assert drawn(game) == drawn(game, "seen") == ["xxx"]
    game = dungeon(tmp_path / "dark", "@..#...", "sight = 2", scenario="")
    play(game, "right right left left")
    assert drawn(game) == drawn(game, "seen") == ["xxx????"]


@pytest.mark.parametrize(
    ("area", "scenario", "seen"), [("vision = true", "", "xx?"), ("vision = false", VISION, "xxx")]
)
def test_an_area_overrules_its_scenario(tmp_path, area, scenario, seen):
    assert drawn(dungeon(tmp_path, "@#o", area, scenario)) == [seen]


def test_a_door_hides_what_is_behind_it_until_it_opens(tmp_path):
    game = dungeon(tmp_path, "@+.o")
    assert drawn(game) == ["xx??"]
    play(game, "right")
    assert drawn(game) == ["xxxx"]


def test_a_door_that_is_not_opaque_is_seen_through_while_shut(tmp_path):
    bars = '[tile.bars]\nbased_on = "core:door"\nopaque = false'
    assert drawn(dungeon(tmp_path, "@H.o", toml=bars, legend='H = "bars"')) == ["xxxx"]


def test_can_see_needs_no_vision(tmp_path):
    game = dungeon(tmp_path, "@.#o.", scenario="")
    asked = ["game.player:canSee(2, 0)", "game.player:canSee(3, 0)", "game.player:canSee(-1, 0)"]
    asked += ["game.area:entityAt(3, 0):canSee(0, 0)", "game.area:entityAt(3, 0):canSee(4, 0)"]
    assert [says(game, each) for each in asked] == ["true", "false", "false", "false", "true"]


@pytest.mark.parametrize(
    "helper", ["isOpaque = true", "isOpaque = function(a, b) return b.x end", "is_opaque = function() end"]
)
def test_an_older_mod_with_a_helper_of_the_hooks_name_plays_as_it_did(tmp_path, helper):
    scripts = {"m.lua": f"return {{ {helper} }}"}
    game = dungeon(tmp_path, "@.m.", "sight = 2", "", '[tile.mist]\nscript = "m.lua"', 'm = "mist"', scripts)
    report = play(game, "right right")
    assert (report["player"]["x"], report["errors"]) == (2, [])
