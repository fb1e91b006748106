"""Badges, options, and what the ending tells."""

import pytest
from tests.games.wilds.test_callings import CALLINGS
from tests.games.wilds_courier import Courier
from tests.games.wilds_yard import Yard, content
from tests.support import play

from tilewright import Game

WEAKLING = 'put("post", 4, 3, 1) '
THREE = WEAKLING + 'put("post", 2, 3, 1) put("post", 3, 2, 1) '
WIN = 'game.emit("beaconLit")'
BOSS = 'game.state.bosses = {} game.emit("bossFell", {{ type = "demo:post" }})'
# The board, what is carried, and the moves of which only the last earns the badge.
DEEDS = {
    "customer": ('game.area:spawn("trader", 4, 3) me:give("coin", 9)', "", "right choose:2"),
    "well_dressed": ("", "iron_helm chain_mail wolf_fang", "use select:2 use select:3 use"),
    "untouched": (THREE, "sword", "right left up"),
    "crossfire": ('put("slammer", 4, 3) put("post", 5, 3, 1)', "", "wait left"),
    "skittles": ('put("post", 4, 3) put("post", 6, 3)', "hammer", "right right right"),
    "lie_of_the_land": ('put("post", 4, 3, 4) game.area:setTile(5, 3, "snare")', "hammer", "right"),
    "powder": (
        'put("post", 7, 4, 1) require("lib.terrain").lightFuse(game.area:setTile(7, 3, "powder_keg"))',
        "",
        "wait",
    ),
    "slow_burn": ('put("post", 4, 3, 4)', "torch", "right wait"),
    "gap_in_the_guard": ('put("post", 4, 3, 6)', "net dagger", "right select:2 right"),
    "long_shot": ('put("post", 8, 3, 1)', "long_bow arrow", "select:2 use select:1 use@8,3"),
    "champion": (WEAKLING + 'put("post", 2, 3, 1):addStatus("demo:proud")', "sword", "right left"),
    "three_at_a_blow": (THREE, "axe", "right"),
    "close_call": (WEAKLING + 'put("post", 2, 3, 1) me:damage(17)', "sword", "right left"),
}
# What must not earn it, and then what must.
SIGNALS = {
    "crossroads": ("", 'game.emit("encounter")'),
    "outwitted": ("", 'require("lib.boss").outwit(put("post", 4, 3), 1, "It reels.")'),
    "giant_killer": ("", BOSS.format(1)),
    "two_embers": (BOSS.format(1), BOSS.format(2)),
    "no_end": (BOSS.format(3), BOSS.format(4)),
    "flawless": ("me:damage(1) " + BOSS.format(1), "game.area:stateOf().hasHurt = nil " + BOSS.format(2)),
    "wayfarer": tuple(f'game.state.explored = {areas} game.emit("newGround")' for areas in (24, 25)),
    "beacon": ("", WIN),
    "swift": ("", WIN),
}
ELSEWHERE = {"apprentice", "well_schooled", "underfoot", "deep_end", "daring", "legend", *CALLINGS}


def on(*names):
    return {f"wilds:{name}": True for name in names}


def told(yard):
    return [entry["label"] for entry in yard.report["summary"]]


def renown(report):
    return next(entry["value"] for entry in report["hud"] if entry["label"] == "Renown")


def test_every_badge_is_tried_and_has_its_own_picture():
    badges = [one for one in content().catalog.badge.values() if one.mod == "wilds"]
    assert {one.id for one in badges} == {f"wilds:{name}" for name in (*DEEDS, *SIGNALS, *ELSEWHERE)}
    assert len({one.sprite for one in badges}) == len(badges)


@pytest.mark.parametrize("badge", DEEDS)
def test_a_deed_earns_its_badge(badge):
    lua, carried, moves = DEEDS[badge]
    before, _, last = moves.rpartition(" ")
    yard = Yard(lua, carried).play(before)
    assert f"wilds:{badge}" not in yard.report["badges"]
    assert f"wilds:{badge}" in yard.play(last).report["badges"]


@pytest.mark.parametrize("badge", SIGNALS)
def test_an_event_of_the_run_earns_its_badge(badge):
    yard = Yard()
    assert [f"wilds:{badge}" in yard.run(lua).report["badges"] for lua in SIGNALS[badge]] == [False, True]


def test_one_wound_spoils_untouched():
    assert Yard(THREE + "me:damage(1)").play("right left up").report["badges"] == []


def test_the_sixth_perk_earns_its_badge():
    yard = Yard()
    held = [
        "wilds:well_schooled" in yard.run("perks.offer()").play("choose:1").report["badges"] for _ in range(6)
    ]
    assert held == [False] * 5 + [True]


def test_a_deep_cave_earns_two_badges():
    game = Game.new(content(), "wilds:adventure", start="demo:stairs")
    assert play(game, "right")["badges"] == ["wilds:underfoot"]
    Courier(game).walk_until(lambda report: "wilds:deep_end" in report["badges"], most_moves=20)
    assert game.report()["area"]["difficulty"] >= 7


@pytest.mark.parametrize(
    ("chosen", "badges", "percent"),
    [
        (["undo", "second_life", "mending"], set(), 100),
        (["hunted", "unhurried"], set(), 100),
        (["frail"], {"wilds:daring"}, 130),
        (["champions", "hordes", "wrath", "hunted", "night", "lean"], {"wilds:daring", "wilds:legend"}, 225),
    ],
)
def test_challenges_multiply_renown_and_assists_cost_nothing(chosen, badges, percent):
    plain, report = Yard(WIN).report, Yard(WIN, options=on(*chosen)).report
    assert renown(report) == renown(plain) * percent // 100
    assert set(report["badges"]) == {*plain["badges"], *badges}


@pytest.mark.parametrize(("options", "x"), [({}, 4), (on("undo"), 3)])
def test_undo_is_an_assist(options, x):
    assert Yard(options=options).play("right undo").me["x"] == x


@pytest.mark.parametrize("death", ["me:damage(99)", "me:damage(99, me)"])
def test_a_second_life_is_spent_once_and_a_warden_renews_it(death):
    yard = Yard(death, options=on("second_life"))
    assert (yard.report["status"], yard.me["hp"]) == ("playing", 20)
    assert yard.run(BOSS.format(1)).run(death).report["status"] == "playing"
    assert yard.run(death).report["status"] == "lost"


def test_mending_heals_in_new_areas_only_and_night_falls_beyond_the_camp():
    game = Game.new(content(), "wilds:adventure", options=on("mending", "night"))
    game.run_snippet("wilds", "game.state.wasBlessed = true game.player:damage(10)")
    assert game.play.world.area.sight is None
    assert play(game, "up " * 6)["player"]["hp"] == 14
    assert game.play.world.area.sight == 4
    assert play(game, "down")["player"]["hp"] <= 14


def test_frail_takes_health():
    assert Yard(options=on("frail")).me["max_hp"] == 12


def test_a_lean_year_doubles_prices_and_offers_two_perks():
    yard = Yard('game.area:spawn("trader", 4, 3)', options=on("lean")).play("right")
    assert yard.report["prompt"]["options"][1] == "Bread: 10 coins"
    assert len(yard.play("cancel").run("perks.offer()").report["prompt"]["options"]) == 2


def test_the_ending_sums_up_the_run_and_names_what_it_unlocked():
    yard = Yard('be("guard") me:addStatus("grudge") put("biter", 3, 4) ' + WEAKLING + BOSS.format(1))
    assert told(yard.play("right wait wait wait wait")) == [
        "Guard. Turns: 5. Kills: 1. Areas: 1.",
        "Perks: Grudge",
        "Route: Yard",
        "Killer: Biter, at danger 1",
        "New badges: Warden's bane, Flawless",
        "Next: the Houndkeeper's pack is now yours to take in the camp.",
    ]


def test_there_is_always_something_to_try_next():
    every = sorted(content().catalog.badge)
    holdings = [[], ["wilds:untouched", "wilds:crossfire", "wilds:giant_killer"], every[:-2], every]
    advice = [told(Yard("me:damage(99)", badges=badges))[-1] for badges in holdings]
    assert len(set(advice)) == len(advice)
    assert all(line.startswith("Next: ") for line in advice)
