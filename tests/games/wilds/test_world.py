"""The world's side of The Wilds: its fights, elites, wardens, lantern and encounters."""

from pathlib import Path
from statistics import mean

import pytest
from tests.games import wilds_census, wilds_duels
from tests.games.wilds_courier import Courier
from tests.games.wilds_yard import Yard, content
from tests.support import ROOT, load_mods, play, write_mod

from tilewright import Game

ELITES = 'local elites, lantern = require("lib.world.elites"), require("lib.world.lantern") '


def yard(lua="", carried="sword", **settings):
    return Yard(ELITES + lua, carried, **settings)


def hud(board, label):
    return next((entry for entry in board.report["hud"] if entry["label"].startswith(label)), None)


def kinds(board):
    return [one["type"].partition(":")[2] for one in board.report["area"]["entities"]]


@pytest.fixture(scope="module")
def census(shipped):
    return [wilds_census.fights(shipped, seed) for seed in (1, 2, 3)]


def test_fights_mix_kinds_and_never_stand_still(census):
    for world in census:
        assert mean(wilds_census.is_mixed(foes) for area, foes, _ in world if area["difficulty"] >= 3) >= 0.85
        assert not any(wilds_census.is_immobile(foes) for _, foes, _ in world)
        assert len({foe.id for _, foes, _ in world[:20] for foe in foes}) >= 10


def test_the_first_areas_are_gentle(census):
    first = [fight for world in census for fight in world if fight[0]["biome"] == "wilds:outskirts"]
    assert {foe.id for _, foes, _ in first for foe in foes} == {"wilds:rat", "wilds:boar"}
    assert all(len(foes) <= 3 and not traits for _, foes, traits in first)


def test_a_red_area_beside_the_camp_pays_a_perk_but_holds_no_elite(tmp_path):
    toml = '[patch.grid."wilds:wilds"]\ndifficulty = { slope = 300, steps = [{ change = 3 }] }'
    mod = write_mod(tmp_path, {"a.toml": toml}, manifest='[depends]\nwilds = ">=1"')
    game = Game.new(load_mods(ROOT / "content" / "wilds", mod), "wilds:adventure")
    report = play(game, "up " * 6)
    assert (report["area"]["biome"], report["area"]["theme"]) == ("wilds:outskirts", "red")
    assert any(entry["label"].startswith("A perk for felling") for entry in report["hud"])
    assert not any(one.statuses for one in game.play.world.area.entities)
    Courier(game).walk_until(lambda report: "perk:" in str(report["prompt"]), most_moves=2)


def test_red_areas_and_the_ends_of_caves_have_an_elite_and_caves_a_rich_chest(census):
    fights = [fight for world in census for fight in world]
    red = [traits for area, _, traits in fights if area["theme"] == "red"]
    deep = [(area, traits) for area, _, traits in fights if area["biome"] == "wilds:deep_cave"]
    assert red and all(red)
    assert deep and all(traits and any("core:chest" in row for row in area["tiles"]) for area, traits in deep)


@pytest.mark.parametrize(("option", "part"), [("hordes", 1), ("champions", 2)])
def test_a_challenge_swells_the_fights(shipped, census, option, part):
    harder = wilds_census.fights(shipped, 1, options={f"wilds:{option}": True})
    before, after = (sum(len(fight[part]) for fight in world) for world in (census[0], harder))
    assert after >= 1.25 * before


def test_a_bounty_is_shown_and_pays_a_perk():
    board = yard(
        'local foe = put("post", 4, 3) elites.promote(foe, "stormy") elites.postBounty(foe) foe:damage(22)'
    )
    assert hud(board, "A perk")["label"] == "A perk for felling: Post (Stormy)"
    board.play("right")
    assert board.report["prompt"]["rows"][0]["id"].startswith("perk:")
    assert board.report["area"]["items"] and not hud(board, "A perk")


def test_traits_are_all_dealt_before_one_comes_again():
    traits = [name for name, one in content().catalog.status.items() if "elite" in one.tags]
    board = yard(f'for x = 1, {len(traits)} do elites.promote(put("post", x, 1)) end')
    assert sorted(name for one in board.game.play.world.area.entities for name in one.statuses) == sorted(
        traits
    )


@pytest.mark.parametrize(
    ("trait", "more", "moves", "health", "foes"),
    [
        ("barbed", "", "right", 18, [19]),
        ("barbed", "", "left select:2 use@4,3", 20, [20]),
        ("barbed", 'foe:addStatus("rooted", 2)', "right", 20, [19]),
        ("barbed", 'me:give("thorn_mail") me:items()[3]:equip()', "right", 18, [17]),
        ("volatile", 'foe:damage(22) put("post", 5, 3)', "right wait", 14, [14]),
        ("volatile", 'foe:damage(22) put("post", 5, 3)', "right left", 20, [14]),
        ("vengeful", 'put("post", 2, 3, 1) foe:damage(0)', "right left", 20, [23]),
        ("sheltered", 'put("post", 6, 3)', "right", 20, [22, 20]),
        ("sheltered", 'put("post", 7, 3)', "right", 20, [19, 20]),
        ("cunning", "", "right right", 20, [18]),
        ("cunning", "", "right select:2 right", 20, [16]),
        ("stormy", "", "wait wait", 17, [23]),
        ("stormy", "", "wait left", 20, [23]),
    ],
)
def test_an_elites_trait_and_its_counter(trait, more, moves, health, foes):
    board = yard(f'local foe = put("post", 4, 3) elites.promote(foe, "{trait}") {more}', "sword spear").play(
        moves
    )
    assert (board.me["hp"], [hp for _, _, hp in board.foes]) == (health, foes)


@pytest.mark.parametrize(("options", "turns"), [({}, 120), ({"wilds:hunted": True}, 60)])
def test_gloams_come_once_the_lantern_is_dry_and_not_before(options, turns):
    board = yard(options=options).play("wait " * turns)
    assert (hud(board, "Lantern")["value"], kinds(board)) == (0, [])
    assert "Your lantern gutters. New ground will feed it." in board.report["log"]
    assert kinds(board.play("wait")) == ["gloam"]


@pytest.mark.parametrize(("wounds", "mended"), [(12, 32), (20, 16)])
def test_the_moth_never_mends_past_half(wounds, mended):
    board = yard(f'me:raiseMaxHp(99) game.area:spawn("lamp_moth", 9, 5):damage({wounds})').play("wait " * 14)
    assert board.foes[0][2] == mended


def test_the_unhurried_have_no_lantern():
    board = yard(options={"wilds:unhurried": True, "wilds:hunted": True}).play("wait " * 125)
    assert (hud(board, "Lantern"), kinds(board)) == (None, [])


def test_only_new_ground_gives_oil_and_the_camp_burns_none(shipped):
    game = Game.new(shipped, "wilds:adventure")
    game.run_snippet("wilds", ELITES + "lantern.add(-100)")
    levels = []
    for move in ["up"] * 6 + ["down", "up"]:
        game.act(move)
        levels.append(next(one["value"] for one in game.report()["hud"] if one["label"] == "Lantern"))
    assert levels == [20, 20, 20, 20, 20, 59, 59, 58]


@pytest.mark.parametrize(
    ("who", "number", "outcome"),
    [
        ("snared_wolf", 1, lambda board: (board.me["hp"], len(board.allies)) == (10, 1)),
        ("snared_wolf", 2, lambda board: (board.count("fur_cloak"), kinds(board)) == (1, ["wolf"] * 2)),
        ("hungry_stone", 1, lambda board: board.me["max_hp"] == 16 and board.report["prompt"]),
        ("hungry_stone", 2, lambda board: (board.me["hp"], hud(board, "Lantern")["value"]) == (20, 59)),
        (
            "hedge_knight",
            1,
            lambda board: kinds(board) == ["shield_knight", "archer"] and hud(board, "A perk"),
        ),
        ("hedge_knight", 2, lambda board: "wilds:strong" in board.me["statuses"] and not board.count("coin")),
        ("lamplighter", 1, lambda board: board.me["inventory"][2] and hud(board, "Lantern")["value"] == 49),
        ("lamplighter", 2, lambda board: (board.count("fire_flask"), board.count("coin")) == (2, 4)),
    ],
)
def test_an_encounter_gives_one_choice(who, number, outcome):
    board = yard(f'game.area:spawn("{who}", 4, 3) me:give("coin", 10) me:damage(5)').play(
        f"right choose:{number}"
    )
    assert outcome(board) and who not in kinds(board)


def test_an_encounter_greys_what_cannot_be_paid_and_can_be_left():
    board = yard('game.area:spawn("hedge_knight", 4, 3)').play("right")
    assert [row["enabled"] for row in board.report["prompt"]["rows"]] == [True, False]
    assert kinds(board.play("cancel")) == ["hedge_knight"]


@pytest.mark.parametrize("arena", wilds_duels.TRICKS)
def test_a_warden_beats_reflex_and_falls_to_its_trick(shipped, arena):
    assert wilds_duels.duel(shipped, arena, wilds_duels.reflex, seed=1).status == "lost"
    assert any(
        wilds_duels.is_won(wilds_duels.duel(shipped, arena, wilds_duels.TRICKS[arena], seed))
        for seed in (1, 2, 3)
    )


@pytest.mark.parametrize("arena", [*wilds_duels.TRICKS, "arena_stag"])
def test_wrath_begins_with_the_second_phase(shipped, arena):
    phases = []
    for wrath in (False, True):
        game = Game.new(shipped, "wilds:trial", start=f"wilds:{arena}", options={"wilds:wrath": wrath})
        play(game, "wait wait")
        game.run_snippet("wilds", "require('lib.boss').phase(game.area:entities()[1])")
        phases.append(game.report()["log"][-1])
    assert phases == ["1", "2"]


def test_the_seed_draws_a_warden_for_each_ember(shipped):
    pairs = set()
    for seed in range(1, 31):
        game = Game.new(shipped, "wilds:adventure", seed)
        game.run_snippet(
            "wilds", "local steps = require('lib.world.errands').list() return steps[1].boss .. steps[2].boss"
        )
        pairs.add(game.report()["log"][-1])
    assert len(pairs) == 6


@pytest.mark.parametrize("sent", range(6))
def test_every_warden_can_fight_under_the_open_sky(shipped, sent):
    game = Game.new(shipped, "wilds:endless")
    game.run_snippet("wilds", f"game.state.sent, game.state.lead = {sent}, 1 game.player:raiseMaxHp(500)")
    for move in ["up"] * 6 + ["wait"] * 12:
        game.act(move)
    assert wilds_duels.Board(game).warden and not game.errors


def test_a_run_that_the_first_release_saved_facing_the_bog_mother_can_be_finished(shipped):
    game = Game.load(shipped, Path(__file__).parents[1] / "wilds_saves" / "second_warden.json")
    assert "Bog Mother" in game.report()["hud"][0]["label"]
    for _ in range(3):
        game.act("wait")
    assert wilds_duels.Board(game).all("idol")
    assert Courier(game).finish()["status"] == "won"


@pytest.mark.parametrize("save", ["saves/v1/wilds.json", "tests/games/wilds_saves/last_fight.json"])
def test_a_run_that_the_first_release_saved_early_or_late_can_be_finished(shipped, save):
    assert Courier(Game.load(shipped, ROOT / save)).finish()["status"] == "won"


def test_a_mod_of_the_first_release_finds_an_embers_lair_whichever_warden_is_drawn(shipped):
    drawn = set()
    for seed in range(1, 9):
        game = Game.new(shipped, "wilds:adventure", seed)
        for lair, ember in (("lair_boar", "ember_amber"), ("lair_witch", "ember_jade")):
            goal = game.report()["hud"][0]
            game.run_snippet("wilds", f'local at = game.placeOf("{lair}") game.say(at.x .. " " .. at.y)')
            assert game.report()["log"][-1] == "{x} {y}".format(**goal["place"])
            game.run_snippet("wilds", f'game.player:give("{ember}")')
            drawn.add(goal["label"].partition(":")[0])
    assert len(drawn) == 5


def test_a_foe_that_a_mod_appends_still_finds_room_beside_the_bands(tmp_path):
    toml = """
        [enemy.newt]
        hp = 1
        [patch.biome."wilds:forest"]
        append.enemies = [{ entity = "newt", cost = 2, weight = 3 }]
    """
    mod = write_mod(tmp_path, {"a.toml": toml}, manifest='[depends]\nwilds = ">=1"')
    modded = load_mods(ROOT / "content" / "wilds", mod)
    assert any(
        foe.id == "demo:newt"
        for seed in (1, 2)
        for _, foes, _ in wilds_census.fights(modded, seed)
        for foe in foes
    )
