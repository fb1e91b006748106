"""Each perk is tried on one board twice: without it, and with it."""

from typing import Any, NamedTuple

import pytest
from tests.games.wilds_courier import Courier
from tests.games.wilds_yard import Yard, content
from tests.support import play

from tilewright import Game

SEEN = {
    "foes": lambda yard: [hp for _, _, hp in yard.foes],
    "columns": lambda yard: [x for x, _, _ in yard.foes],
    "health": lambda yard: yard.me["hp"],
    "x": lambda yard: yard.me["x"],
    "coins": lambda yard: yard.count("coin"),
    "allies": lambda yard: len(yard.allies),
    "actions": lambda yard: yard.actions,
}


class Trial(NamedTuple):
    lua: str
    moves: str
    seen: str
    without: Any
    with_it: Any
    carried: str = "sword"


POST, BITER, SLAMMER = (f'put("{foe}", 4, 3) ' for foe in ("post", "biter", "slammer"))
WEAKLING = 'put("post", 4, 3, 1) '
TRIALS = {
    "riposte": Trial(SLAMMER, "wait left use@4,3", "foes", [17], [15], "spear"),
    "momentum": Trial('put("post", 5, 3)', "right right right", "foes", [12], [10]),
    "deep_roots": Trial(BITER, "wait wait wait up down", "health", 4, 8),
    "hit_and_run": Trial(WEAKLING + 'put("biter", 2, 3)', "right wait", "health", 12, 13),
    "vaulter": Trial(POST, "do:vault@5,3", "x", 3, 5),
    "longshot": Trial(
        'put("post", 7, 3) put("post", 2, 3)',
        "use@7,3 left",
        "foes",
        [17, 17],
        [15, 18],
        "throwing_knife " * 2,
    ),
    "ambusher": Trial(POST, "right right", "foes", [12], [9]),
    "heavy_hand": Trial(POST, "right", "columns", [4], [5]),
    "bonebreaker": Trial(POST + 'put("post", 5, 3)', "right", "foes", [16, 20], [14, 18], "hammer"),
    "follow_through": Trial(
        WEAKLING + 'put("post", 5, 4, 3) put("post", 6, 4)', "right", "foes", [3, 20], [17]
    ),
    "opportunist": Trial('put("post", 4, 3):addStatus("rooted", 1)', "right right", "foes", [12], [10]),
    "interrupt": Trial(SLAMMER, "wait right wait right", "health", 10, 15),
    "grudge": Trial(POST, "right right right", "foes", [8], [5]),
    "arsenal": Trial(POST, "right right select:2 right", "foes", [10], [6], "sword dagger"),
    "tinder": Trial(POST, "right wait", "foes", [16], [14]),
    "wildfire": Trial(
        'put("post", 4, 3, 1):addStatus("burning", 3) put("post", 7, 3)', "right wait", "foes", [20], [18]
    ),
    "nettle": Trial(POST, "right right wait wait", "foes", [12], [9]),
    "withering": Trial(BITER, "right", "health", 16, 18, "torch"),
    "cold_snap": Trial('be("hunter") ' + BITER, "do:snare@2,3 wait", "health", 12, 16),
    "cornered": Trial(POST + "me:damage(10)", "right", "foes", [16], [14]),
    "blood_price": Trial('be("duellist")', "do:dash@4,3 do:bleed do:dash@5,3", "x", 4, 5),
    "rally": Trial('put("biter", 4, 3, 1)', "wait right", "health", 16, 20),
    "charmed_life": Trial(BITER, "wait wait", "health", 12, 14),
    "briar_heart": Trial('put("walker", 4, 3)', "wait left left", "columns", [2], [4]),
    "gilded": Trial(POST + 'me:give("coin", 30)', "right", "foes", [16], [15]),
    "scavenger": Trial('put("post", 4, 3, 3) put("post", 2, 3, 1)', "right left", "coins", 3, 6, "torch"),
    "feast": Trial(POST, "use select:2 right", "foes", [16], [14], "bread sword"),
    "beast_tongue": Trial(
        'put("post", 5, 3, 10) put("post", 2, 3, 11)', "do:tame@2,3 do:tame@5,3", "foes", [10, 11], [11]
    ),
    "whirlwind": Trial('be("guard") put("post", 2, 3) ' + POST, "do:shove@4,3", "columns", [2, 6], [1, 6]),
    "tripwire": Trial(
        'be("hunter") put("walker", 7, 3) put("post", 6, 1)', "do:snare@6,3", "foes", [17, 20], [17, 17]
    ),
    "backdraft": Trial(
        'be("firebrand") put("post", 5, 3):addStatus("burning", 3)', "do:stoke@5,3", "columns", [5], [7]
    ),
    "flourish": Trial('be("duellist") ' + BITER, "do:dash@5,3", "health", 12, 16),
    "litter": Trial('be("houndkeeper")', "wait", "allies", 1, 2),
    "poppet": Trial('be("witch") put("biter", 4, 3)', "do:switch@4,3", "foes", [20], [12]),
}


def offered(yard):
    return [row["id"].removeprefix("perk:") for row in yard.report["prompt"]["rows"]]


def every_offer(yard):
    seen = set()
    for _ in range(120):
        seen |= set(offered(yard.run("game.state.perksDealt = nil perks.offer()")))
        yard.play("cancel")
    return seen


def test_every_perk_is_tried_drawn_and_told():
    perks = [one for one in content().catalog.status.values() if "perk" in one.tags and one.mod == "wilds"]
    assert {one.id for one in perks} == {f"wilds:{name}" for name in TRIALS}
    assert all(one.description and one.data["wilds"]["gist"] for one in perks)
    assert len({one.sprite for one in perks}) == len(perks)


@pytest.mark.parametrize("perk", TRIALS)
def test_a_perk_changes_the_rules(perk):
    trial = TRIALS[perk]
    yards = (Yard(f"{gain} {trial.lua}", trial.carried) for gain in ("", f'me:addStatus("{perk}")'))
    assert [SEEN[trial.seen](yard.play(trial.moves)) for yard in yards] == [trial.without, trial.with_it]


def test_a_life_is_charmed_again_on_new_ground():
    yard = Yard('me:addStatus("charmed_life") ' + BITER).play("wait")
    assert yard.run('game.emit("newGround")').play("wait").me["hp"] == 18


def test_a_flourish_hardly_cuts():
    yard = Yard('be("duellist") me:addStatus("flourish") ' + POST).play("do:dash@5,3")
    assert SEEN["foes"](yard) == [19]


def test_a_choice_can_be_put_off_but_not_dealt_again():
    yard = Yard("perks.offer()")
    first = offered(yard)
    assert len(set(first)) == 3
    assert offered(yard.play("cancel wait do:claim")) == first
    assert first[1] in yard.play("choose:2").me["statuses"]
    assert "claim" not in yard.actions


def test_two_menus_at_once_give_two_perks():
    yard = Yard("perks.offer() perks.offer()").play("choose:1 choose:1 choose:1")
    assert (yard.report["prompt"], len(yard.me["statuses"])) == (None, 2)


def test_only_perks_that_suit_and_are_unlocked_are_offered():
    plain = every_offer(Yard('be("guard")'))
    assert {"wilds:whirlwind", "wilds:bonebreaker", "wilds:rally"} <= plain
    assert not plain & {"wilds:tripwire", "wilds:longshot", "wilds:wildfire", "wilds:gilded", "demo:knack"}


def test_a_badge_and_a_bow_add_to_the_offers_and_so_can_another_mod():
    offers = every_offer(Yard(carried="short_bow", badges=["wilds:customer", "demo:modder"]))
    assert {"wilds:longshot", "wilds:gilded", "demo:knack"} <= offers


def test_field_notes_teach_a_perk():
    assert len(offered(Yard(carried="field_notes").play("use"))) == 3


def test_the_first_perk_comes_within_three_areas_and_after_the_fight():
    game = Game.new(content(), "wilds:endless")
    report = Courier(game).walk_until(lambda report: report["prompt"] and "perk:" in str(report["prompt"]))
    assert len(game.visited_areas()) <= 4
    assert not [one for one in report["area"]["entities"] if one["side"] == "monsters"]


def test_a_perk_on_offer_whose_mod_has_gone_gives_way_to_others(shipped, tmp_path):
    game = Game.new(content(), "wilds:adventure")
    game.run_snippet("wilds", 'game.state.perksDealt = { "demo:knack" } require("lib.perks").offer()')
    game.save(tmp_path / "save.json")
    report = play(Game.load(shipped, tmp_path / "save.json"), "choose:1")
    assert (report["errors"], len(report["prompt"]["rows"]), report["player"]["statuses"].keys()) == (
        [],
        3,
        {"wilds:owed"},
    )
