import random

import pytest
from tests.games.wilds_courier import Courier
from tests.games.wilds_yard import Yard, content
from tests.support import play

from tilewright import Game
from tilewright.search.breadth import Breadth, moves_to_try

CALLINGS = ["guard", "hunter", "firebrand", "duellist", "houndkeeper", "witch"]


def started_as(calling, seed=1):
    game = Game.new(content(), "wilds:adventure", seed)
    game.run_snippet("wilds", f'require("lib.callings").take("{calling}_pack")')
    return game


def test_a_shove_throws_a_foe_two_squares():
    assert Yard('be("guard") put("post", 4, 3)').play("do:shove@4,3").foes == [(6, 3, 18)]


def test_a_shove_into_a_foe_stuns_both():
    yard = Yard('be("guard") put("biter", 4, 3) put("post", 5, 3)', "dagger").play("do:shove@4,3 right")
    assert (yard.foes, yard.me["hp"]) == ([(4, 3, 12), (5, 3, 19)], 20)


def test_a_shove_costs_a_heavy_foe_its_attack():
    yard = Yard('be("guard") put("giant", 4, 2):announce({ me })').play("do:shove@4,3")
    assert (yard.foes, yard.report["marks"]) == ([(4, 2, 18)], [])


def test_a_snare_holds_a_foe_and_shots_at_it_are_free():
    yard = Yard('be("hunter") me:give("arrow", 5)', "short_bow").play("select:2 use select:1")
    yard.run('put("walker", 7, 3)').play("do:snare@6,3 use@6,3 use@6,3")
    assert (yard.foes, yard.count("arrow")) == ([(6, 3, 11)], 5)
    assert yard.report["area"]["tiles"][3][6] == "wilds:grass"


def test_a_snare_thrown_at_a_foe_holds_it_briefly_and_does_no_harm():
    yard = Yard('be("hunter") put("walker", 6, 3)').play("do:snare@6,3 wait wait")
    assert (yard.foes, yard.play("wait").foes) == ([(6, 3, 20)], [(5, 3, 20)])


def test_only_the_first_thing_to_wear_is_left_for_the_lesson():
    worn = Yard('callings.take("hunter_pack")').me["equipment"]
    assert (worn["ammo"], worn["helmet"]["type"]) == (None, "wilds:leather_cap")


def test_a_fourth_snare_takes_up_the_first_and_none_catches_the_hunter():
    yard = Yard('be("hunter")')
    for square in ("4,3", "2,3", "3,2", "3,4"):
        yard.play(f"do:snare@{square} " + "wait " * 5)
    tiles = yard.play("left").report["area"]["tiles"]
    assert (tiles[3][4], tiles[3][2], yard.me["hp"]) == ("wilds:grass", "wilds:noose", 20)


def test_a_stoked_fire_lasts_until_it_can_be_burst():
    yard = Yard('be("firebrand") put("post", 7, 3) put("post", 6, 2)').play("do:stoke@6,3 wait wait wait")
    assert yard.foes == [(7, 3, 20), (6, 2, 20)]
    assert yard.play("do:stoke@6,3").foes == [(7, 3, 15), (6, 2, 15)]


@pytest.mark.parametrize(("health", "actions"), [(3, ["dash"]), (4, [])])
def test_a_dash_cuts_what_it_passes_and_a_kill_readies_it(health, actions):
    yard = Yard(f'be("duellist") put("post", 4, 3) put("post", 5, 3, {health})').play("do:dash@6,3")
    assert (yard.me["x"], yard.foes[0], yard.actions) == (6, (4, 3, 17), actions)


def test_a_dash_cuts_a_large_foe_once():
    assert Yard('be("duellist") put("giant", 4, 2)').play("do:dash@6,3").foes == [(4, 2, 17)]


def test_a_loosed_hound_comes_between_and_holds_its_foe():
    yard = Yard('be("houndkeeper") put("walker", 8, 3)').play("do:loose@8,3")
    assert (yard.foes, yard.allies[0]["x"], yard.allies[0]["hp"]) == ([(8, 3, 16)], 7, 6)


def test_a_fallen_hound_is_called_back_with_blood():
    yard = Yard('be("houndkeeper") game.area:entities("hound")[1]:damage(99) put("post", 8, 3)')
    assert (len(yard.play("do:loose@8,3").allies), yard.me["hp"]) == (1, 17)


def test_a_hound_is_whole_in_a_new_area_and_grows_with_the_wardens():
    game = started_as("houndkeeper")
    game.run_snippet("wilds", 'game.area:entities("hound")[1]:damage(5) game.state.bosses = 1')
    entities = play(game, "up " * 6)["area"]["entities"]
    assert [one["hp"] for one in entities if one["type"] == "wilds:hound"] == [10]


def test_a_switch_puts_a_foe_under_the_blow_meant_for_the_witch():
    yard = Yard('be("witch") put("slammer", 2, 3) put("post", 7, 3)').play("wait do:switch@7,3")
    assert (yard.me["x"], yard.me["hp"], yard.foes[1]) == (7, 17, (3, 3, 13))


def test_a_heavy_foe_is_only_hexed():
    yard = Yard('be("witch") put("anvil", 6, 3)', "hazel_staff").play("do:switch@6,3 use@6,3")
    assert (yard.me["x"], yard.foes) == (3, [(6, 3, 16)])


@pytest.mark.parametrize("calling", CALLINGS)
def test_each_calling_can_finish_and_has_its_badge(calling):
    report = Courier(started_as(calling, CALLINGS.index(calling))).finish()
    assert {"wilds:beacon", f"wilds:{calling}"} <= set(report["badges"])


@pytest.mark.parametrize("calling", CALLINGS)
def test_random_play_with_every_perk_breaks_no_script(calling):
    game, chance = started_as(calling, CALLINGS.index(calling)), random.Random(1)
    game.run_snippet("wilds", "game.player:raiseMaxHp(500)")
    Courier(game).walk_until(lambda _: len(game.visited_areas()) == 4)
    game.run_snippet(
        "wilds", 'for _, perk in ipairs(game.defs("status", "perk")) do game.player:addStatus(perk) end'
    )
    start = game.turn
    for _ in range(150):
        game.act(chance.choice(moves_to_try(game.play, Breadth.EVERY_ACTION)))
    assert game.turn > start + 10
    assert (game.errors, list(game.warnings)) == ([], [])


@pytest.mark.parametrize(("lua", "sprite"), [('be("witch")', "fallen_witch"), ("", "wanderer_fallen")])
def test_the_player_falls_in_the_cloak_of_the_calling(lua, sprite):
    player = Yard(f'{lua} put("biter", 4, 3) me:damage(me.hp - 1)').play("wait").game.scene().player
    assert (player.death_sprite or player.look.layers[0].sprite) == f"wilds:{sprite}"
