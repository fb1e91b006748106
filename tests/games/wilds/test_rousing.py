"""What each fallen warden does to the rest of the run, and the shades that it lets out."""

import pytest
from tests.games.wilds_yard import Yard, content

from tilewright import Game
from tilewright.authoring.world_map import explored

STAG = 'local stag = game.area:spawn("hollow_stag", 4, 3) '


def count(yard, type):
    return sum(one["type"] == f"wilds:{type}" for one in yard.report["area"]["entities"])


@pytest.mark.parametrize(("wardens", "most"), [(0, 0), (1, 1), (2, 2), (3, 2)])
def test_new_fights_hold_a_shade_for_each_warden(wardens, most):
    game = Game.new(content(), "wilds:adventure")
    game.run_snippet("wilds", f"game.state.bosses = {wardens}")
    with explored(game, 15) as areas:
        assert max(sum(one.type == "wilds:shade" for one in area.entities) for area in areas) == most


def test_strangers_join_the_rats_beside_the_camp_after_a_warden():
    def kinds(wardens):
        game = Game.new(content(), "wilds:adventure")
        game.run_snippet("wilds", f"game.state.bosses = {wardens}")
        with explored(game, 9) as areas:
            return {one.type for area in areas if area.biome == "wilds:outskirts" for one in area.entities}

    assert len(kinds(1) - kinds(0) - {"wilds:shade"}) >= 2


def test_gloams_come_sooner_after_the_wardens():
    dry = 'game.player:raiseMaxHp(99) require("lib.world.lantern").add(-120)'
    yards = (Yard(f"game.state.bosses = {wardens} {dry}").play("wait " * 13) for wardens in (0, 1, 2))
    assert [count(yard, "gloam") for yard in yards] == [1, 2, 3]


def test_a_shade_bites_once_a_turn_through_armour():
    yard = Yard('me:items()[1]:equip() game.area:spawn("shade", 4, 3)', "chain_mail").play("wait")
    assert yard.me["hp"] == 17


def test_the_stag_is_veiled_until_the_last_shade_falls():
    fell = 'game.area:entities("shade")[1]:damage(99) '
    strike = 'me:attack(game.area:entities("hollow_stag")[1], 4)'
    yard = Yard(STAG + "stag:damage(26)").play("wait")
    assert count(yard, "shade") == 4
    assert yard.run(fell * 3 + strike).foes[0][2] == 40
    assert yard.run(fell + strike).foes[0][2] == 36


def test_the_shades_of_the_last_pack_bite_harder_through_armour():
    yard = Yard(STAG + "me:raiseMaxHp(200) stag:damage(50)").play("wait wait")
    bite = 'me:items()[1]:equip() me:heal(999) game.area:entities("shade")[1]:attack(me)'
    yard.run('me:items()[1]:remove() me:give("chain_mail")').run(bite)
    assert yard.me["max_hp"] - yard.me["hp"] == 4


def test_the_stag_calls_shades_if_it_is_left_unhurt():
    yard = Yard(STAG + "me:raiseMaxHp(200)").play("wait " * 6)
    assert count(yard, "shade") == 0
    assert count(yard.play("wait " * 30), "shade") == 2


def test_the_stag_does_not_hurt_its_shades():
    assert Yard(STAG + 'stag:attack(game.area:spawn("shade", 5, 3))').foes[1][2] == 8
