"""What the pack's own `[test.*]` tables cannot say: whole fights, and what holds for all of its content."""

import random
import re

import pytest
from tests.games.wilds_courier import Courier
from tests.games.wilds_yard import Yard
from tests.support import ROOT, load_mods, play, write_mod

from tilewright import Game
from tilewright.authoring.checks import mod_tests
from tilewright.search.breadth import Breadth, moves_to_try

PROVING_GROUND = """
    [entity.giant]
    based_on = "wilds:wanderer"
    hp = 500
    [scenario.adventure]
    based_on = "wilds:adventure"
    player = "giant"
    [scenario.endless]
    based_on = "wilds:endless"
    player = "giant"
    [area.pit]
    map = "#@U#"
    legend."#" = "core:wall"
    legend."@" = { tile = "core:floor", player = true }
    legend.U = { tile = "core:floor", entity = "wilds:old_tusk" }
"""
WEAR_DOWN = """
    game.player:heal(99)
    for _, foe in ipairs(game.area:entities()) do
        if foe.valid and foe.isHostile then foe:damage(6, game.player) end
    end
"""


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    mod = write_mod(
        tmp_path_factory.mktemp("mods"), {"a.toml": PROVING_GROUND}, manifest='[depends]\nwilds = ">=0"'
    )
    return load_mods(ROOT / "content" / "wilds", mod)


def own(definitions):
    return [one for one in definitions.values() if one.mod == "wilds"]


def fight(content, arena, inventory=("wilds:sword",)):
    """Until a prompt opens. Every foe loses a little health each turn, so that no phase is skipped."""
    game = Game.new(content, "demo:adventure", start=arena, inventory=inventory)
    while not game.report()["prompt"]:
        assert game.turn < 300 and not game.errors
        game.act("wait")
        game.run_snippet("wilds", WEAR_DOWN)
    return game


def test_the_packs_own_tests_pass(content):
    results = list(mod_tests.run_tests(content, "wilds"))
    assert len(results) > 100
    assert [problem for result in results for problem in (*result.failures, *result.warnings)] == []


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_goal_on_screen_leads_to_a_win(content, seed):
    report = Courier(Game.new(content, "wilds:adventure", seed)).finish()
    assert report["status"] == "won"
    assert next(entry["value"] for entry in report["hud"] if entry["label"] == "Renown") > 500


def test_a_run_saved_by_the_first_release_can_be_finished(shipped):
    assert Courier(Game.load(shipped, ROOT / "saves" / "v1" / "wilds.json")).finish()["status"] == "won"


@pytest.mark.parametrize(
    ("menu", "moves", "carried"),
    [
        ("pack", "choose:1", {"spear": 1}),
        ("wares", "choose:1 choose:2", {"bread": 3, "coin": 4}),
        ("wares", "choose:9", {"bread": 2, "coin": 9}),
        ("ware", "choose:1", {"bread": 2, "coin": 4}),
        ("offers", "choose:2", {"bread": None, "coin": 10}),
        ("gift", "choose:1", {"frost_spear": 1}),
    ],
)
def test_a_menu_left_open_in_the_first_release_is_answered_as_it_reads(shipped, menu, moves, carried):
    game = Game.load(shipped, ROOT / "tests" / "games" / "wilds_saves" / f"{menu}.json")
    counts = {one["type"]: one["count"] for one in play(game, moves)["player"]["inventory"] if one}
    assert {name: counts.get(f"wilds:{name}") for name in carried} == carried
    report = Courier(game).finish()
    assert report["status"] == "won"
    assert ("wilds:guard" in report["player"]["statuses"]) == (menu in ("pack", "wares", "gift"))


def test_won_fights_pay_coins_and_the_second_leaves_gear():
    left = []
    for fights_won in (0, 1):
        yard = Yard(f'game.state.fightsWon = {fights_won} put("post", 4, 3, 1) put("post", 2, 3, 1)')
        assert yard.play("right").report["area"]["items"] == []
        items = yard.play("left").run('put("post", 4, 3, 1)').play("right").report["area"]["items"]
        assert yard.count("coin") == 3
        left.append(len(items))
    assert left[0] == 0 < left[1]


def test_a_gift_can_be_put_off_and_is_given_once(content):
    game = fight(content, "demo:pit")
    gifts = game.report()["prompt"]["rows"]
    assert play(game, "cancel wait do:wilds:claim")["prompt"]["rows"] == gifts
    report = play(game, "choose:3 do:wilds:claim")
    assert (report["player"]["max_hp"], report["prompt"]) == (506, None)


def test_every_item_and_entity_is_drawn_and_described(content):
    things = [*own(content.catalog.item), *own(content.catalog.entity)]
    assert len(own(content.catalog.item)) >= 45
    assert [one.id for one in things if not (one.sprite and one.description)] == []


def test_twenty_kinds_of_foe_live_in_the_biomes(content):
    assert len({foe.entity for biome in own(content.catalog.biome) for foe in biome.enemies}) >= 20


def test_every_item_can_be_had(content):
    catalog = content.catalog
    dealt = {entry.item for loot in own(catalog.loot) for entry in (*loot.entries, *loot.always)}
    packed = {
        f"wilds:{name}"
        for one in own(catalog.entity)
        if "kit" in one.tags
        for name, _ in one.data["wilds"]["kit"]
    }
    assert {item.id for item in own(catalog.item)} - dealt - packed == {"wilds:dagger"}


def test_foes_that_come_without_end_give_nothing(content):
    entities = content.catalog.entity
    made = {way.entity for one in own(entities) for way in one.behaviours if way.entity} | {"wilds:skeleton"}
    assert len(made) >= 3
    assert all("bloodless" in entities[name].tags and not entities[name].loot for name in made)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_goal_names_its_direction(content, seed):
    goal = Game.new(content, "wilds:adventure", seed).report()["hud"][0]
    told = {way: int(count) for count, way in re.findall(r"(\d+) (north|south|east|west)", goal["label"])}
    assert told.get("east", 0) - told.get("west", 0) == goal["place"]["x"]
    assert told.get("south", 0) - told.get("north", 0) == goal["place"]["y"]


@pytest.mark.parametrize(
    ("arena", "phases"),
    [
        ("wilds:arena_boar", ["bellows for its brood"]),
        ("wilds:arena_witch", ["begins to boil"]),
        ("wilds:arena_moth", ["works faster"]),
        ("wilds:arena_fetch", ["splinters get up"]),
        ("wilds:arena_giant", ["throws skid"]),
        ("wilds:arena_stag", ["hooves catch fire", "full of embers"]),
    ],
)
def test_a_boss_has_phases_and_leaves_a_choice_of_three(content, arena, phases):
    report = fight(content, arena).report()
    said = " ".join(report["log"])
    assert all(phase in said for phase in phases)
    assert (len(report["prompt"]["options"]), report["area"]["entities"]) == (3, [])


def test_an_ember_waits_for_room_in_a_full_pack(content):
    game = fight(content, "demo:pit", ["wilds:sword"] * 12)
    report = play(game, "choose:3 right")
    assert report["hud"][0]["label"].startswith("Pick up the amber ember")
    assert "wilds:ember_amber" in [item["type"] for item in report["area"]["items"]]
    report = play(game, "left drop right")
    assert report["player"]["inventory"][0]["type"] == "wilds:ember_amber"
    assert "Bog Mother" in report["hud"][0]["label"]


def test_no_arrow_hides_an_ember(content):
    game = Game.new(content, "demo:adventure", start="demo:pit", inventory=["wilds:arrow", "wilds:short_bow"])
    game.run_snippet(
        "wilds", "game.player:give('arrow', 5) local foe = game.area:entities()[1] foe:damage(foe.hp - 1)"
    )
    game.run_snippet("wilds", "game.area:entities()[1]:addStatus('stunned', 9)")
    report = play(game, "use select:2 use@2,0")
    assert [item["type"] for item in report["area"]["items"]] == ["wilds:ember_amber"]


@pytest.mark.parametrize("gift", [1, 2, 3])
def test_the_stags_gift_pays_what_it_offered(content, gift):
    game = Game.new(content, "demo:adventure", start="wilds:arena_stag")
    game.run_snippet("wilds", "game.area:entities()[1]:damage(999, game.player)")
    before = game.report()
    offered = int(re.search(r"(\d+) renown", before["prompt"]["options"][gift - 1])[1])
    after = play(game, f"choose:{gift}")
    assert after["hud"][1]["value"] - before["hud"][1]["value"] == offered > 0


@pytest.mark.parametrize("way", ["up", "down", "left", "right"])
def test_thirty_aimless_moves_are_safe(content, way):
    for seed, rest in enumerate([way, "wait"], 1):
        report = play(Game.new(content, "wilds:adventure", seed), f"{way} " * 9 + f"{rest} " * 21)
        assert report["player"]["hp"] >= 10


def test_foes_grow_fiercer_with_each_warden_of_the_endless_game(content):
    game = Game.new(content, "demo:endless")
    game.run_snippet("wilds", "game.state.sent = 3")
    play(game, "up " * 6)
    check = (
        "local foe = game.area:entities()[1] game.say(foe.maxHp - foe.def.hp .. ' ' .. foe:status('strong'))"
    )
    game.run_snippet("wilds", check)
    assert re.fullmatch(r"4 9\d", game.report()["log"][-1])


def test_a_warden_finds_the_player_of_the_endless_game(content):
    courier = Courier(Game.new(content, "demo:endless"))
    report = courier.walk_until(lambda report: any("has found you!" in line for line in report["log"]))
    assert any("boss" in content.catalog.entity[one["type"]].tags for one in report["area"]["entities"])


def test_a_random_player_breaks_no_script(content):
    game, chance = Game.new(content, "demo:adventure"), random.Random(1)
    Courier(game).walk_until(lambda _: len(game.visited_areas()) == 3)
    for _ in range(400):
        if game.status == "playing":
            game.act(chance.choice(moves_to_try(game.play, Breadth.EVERY_ACTION)))
    assert game.turn > 50 and not game.errors
