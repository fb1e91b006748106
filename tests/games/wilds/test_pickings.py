"""A fight ends when it is decided, and pays without a walk."""

import pytest
from tests.games.wilds_yard import Yard

SPAWN = "for index, type in ipairs({%s}) do game.area:spawn(type, 2 * index + 2, 3) end "


def yard_of(*types, lua=""):
    return Yard(SPAWN % ", ".join(f'"{type}"' for type in types) + lua)


def test_the_meek_wither_when_their_last_guard_falls():
    yard = yard_of("rat", "toadstool", "wisp").play("right")
    assert yard.foes == []
    assert sum("You gather" in line for line in yard.report["log"]) == 1


def test_they_stand_while_another_guard_does():
    assert len(yard_of("rat", "toadstool", "demo:post").play("right").foes) == 2


def test_felling_one_of_the_meek_does_not_rout_the_others():
    yard = yard_of("wisp", "toadstool").play("right")
    assert yard.foes == [(6, 3, 6)]


def test_a_won_fight_gathers_the_coins_that_can_be_walked_to():
    bare = yard_of("slimelet", "demo:post", lua='game.area:entities("demo:post")[1]:damage(20)').play("right")
    strewn = yard_of(
        "slimelet",
        "demo:post",
        lua="""game.area:dropItem("coin", 1, 1, 7) game.area:dropItem("coin", 9, 5, 50)
        game.area:setTile(8, 5, "core:wall") game.area:setTile(9, 4, "core:wall")
        game.area:entities("demo:post")[1]:damage(20)""",
    ).play("right")
    assert strewn.count("coin") == bare.count("coin") + 7 > 7
    assert [item["count"] for item in strewn.report["area"]["items"]] == [50]


def test_the_freed_wolf_mends_once_in_an_area():
    yard = Yard('game.area:spawn("freed_wolf", 4, 4):damage(9)').play("wait")
    assert [wolf["hp"] for wolf in yard.allies] == [12]
    yard.run('game.area:entities("freed_wolf")[1]:damage(9)').play("wait")
    assert [wolf["hp"] for wolf in yard.allies] == [3]


@pytest.mark.parametrize(
    ("type", "lua", "moves", "is_won"),
    [
        ("puffball", "", "wait left", True),
        ("wolf", 'game.area:entities()[1]:setSide("player")', "", True),
        ("bone_pile", "", "left left up up wait wait", False),
    ],
)
def test_a_foe_that_bursts_or_is_tamed_ends_the_fight_and_one_that_rises_does_not(type, lua, moves, is_won):
    yard = yard_of(type, lua=f"game.area:stateOf().wasFought = true {lua}").play(moves)
    assert (yard.count("coin") > 0) == is_won
    assert is_won or yard.report["area"]["entities"][0]["type"] == "wilds:skeleton"


@pytest.mark.parametrize(("daggers", "is_warned"), [(10, False), (11, True)])
def test_a_trader_warns_of_a_full_pack(daggers, is_warned):
    yard = Yard('me:give("coin", 99) game.area:spawn("trader", 4, 3)', "dagger " * daggers).play("right")
    bread = yard.report["prompt"]["rows"][1]
    assert bread["detail"].startswith("Your pack is full") == is_warned
    assert bread["enabled"] and bread["detail"].endswith("good for you.")


def test_a_blow_that_does_nothing_is_told_as_such():
    yard = Yard('put("post", 4, 3):addStatus("warded")').play("right")
    assert yard.report["log"][-1].endswith("no harm.")
