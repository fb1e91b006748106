import pytest
from tests.support import board, play

LEGEND = """
    e = { tile = "core:floor", entity = "foe" }
    p = { tile = "core:floor", entity = "post" }
    "^" = "spikes"
    "~" = "water"
"""
PROPS = """
[entity.post]
hp = 9
[item.coin]
[tile.spikes]
hazard = true
[tile.water]
walkable = false
low = true
[status.stunned]
stuns = true
[status.rooted]
roots = true
"""


def against(tmp_path, map, fields="", scenario="", **more):
    return board(
        tmp_path, map, f"{PROPS}\n[enemy.foe]\nhp = 8\ndamage = 2\n{fields}", LEGEND, scenario, **more
    )


def foes(report):
    return [(one["x"], one["y"]) for one in report["area"]["entities"] if one["type"] == "demo:foe"]


@pytest.mark.parametrize(
    ("map", "fields", "expected"),
    [
        ("@...e", "", [(3, 0)]),
        ("@#e\n...", "", [(2, 1)]),
        ("@pe\n...", "", [(2, 1)]),
        ("@^e\n...", "", [(2, 1)]),
        ("@^e", "", [(1, 0)]),
        ("@#.e", "", [(3, 0)]),
        ("@p.e", "", [(3, 0)]),
        ("@~.e", "", [(3, 0)]),
        ("@~.e", "flies = true", [(2, 0)]),
        ("@..ee", "", [(2, 0), (3, 0)]),
        ("@ee\n...", "", [(1, 0), (2, 1)]),
        ("@....e", "speed = 200", [(3, 0)]),
        ("@....e", "speed = 50", [(5, 0)]),
        ("@.e..", 'behaviours = [{ kind = "flee" }]', [(3, 0)]),
        ("@..e.", 'behaviours = [{ kind = "flee", within = 2 }]', [(2, 0)]),
        ("@..e.", 'behaviours = [{ kind = "flee", below_hp_percent = 50 }]', [(2, 0)]),
        ("@.e..", 'behaviours = [{ kind = "keep_distance", range = 3 }]', [(3, 0)]),
        ("@..e.", 'behaviours = [{ kind = "keep_distance", range = 3 }]', [(3, 0)]),
    ],
)
def test_where_a_foe_stands_after_one_turn(tmp_path, map, fields, expected):
    assert foes(play(against(tmp_path, map, fields), "wait")) == expected


def test_a_chaser_attacks_instead_of_stepping(tmp_path):
    game = against(tmp_path, "@.e")
    assert [play(game, "wait")["player"]["hp"] for _ in range(3)] == [10, 8, 6]


def test_a_chaser_follows_a_door_that_a_script_opens(tmp_path):
    game = board(
        tmp_path,
        "@+..e",
        PROPS + '[enemy.foe]\n[tile.door]\nscript = "door.lua"',
        LEGEND + '"+" = "door"',
        scripts={
            "door.lua": """return {
                isWalkable = function(tile) return tile.state.open == true end,
                onBump = function(tile) tile.state.open = true return true end,
            }"""
        },
    )
    assert foes(play(game, "wait")) == [(4, 0)]
    assert foes(play(game, "right")) == [(3, 0)]


def test_a_wanderer_goes_everywhere_that_is_safe(tmp_path):
    game = against(tmp_path, "@#.e^\n##.##", 'ai = "wander"')
    assert {foes(play(game, "wait"))[0] for _ in range(30)} == {(2, 0), (3, 0), (2, 1)}


def test_a_patrol_turns_at_each_end(tmp_path):
    game = against(tmp_path, "@#.e.", 'behaviours = [{ kind = "patrol" }]')
    assert [foes(play(game, "wait"))[0][0] for _ in range(5)] == [4, 3, 2, 3, 4]


@pytest.mark.parametrize("kind", ["shoot", "charge"])
def test_an_announced_attack_lands_on_whatever_is_there_by_then(tmp_path, kind):
    game = against(tmp_path, "p@..e\n.....", f'ai = "still"\nbehaviours = [{{ kind = "{kind}" }}]')
    report = play(game, "wait")
    assert ([mark["x"] for mark in report["marks"]], report["player"]["hp"]) == ([3, 2, 1, 0], 10)
    assert play(game, "wait")["player"]["hp"] == 8
    report = play(game, "undo down")
    assert (report["player"]["hp"], report["area"]["entities"][0]["hp"], report["marks"]) == (10, 7, [])
    assert foes(report) == [(1, 0) if kind == "charge" else (4, 0)]


def test_a_quick_foe_still_gives_a_turn_of_warning(tmp_path):
    game = against(tmp_path, "@e", 'speed = 200\nbehaviours = [{ kind = "slam" }]')
    assert play(game, "wait")["player"]["hp"] == 10


def test_a_cooldown_spaces_attacks(tmp_path):
    game = against(
        tmp_path, "@.e", 'ai = "still"\nbehaviours = [{ kind = "shoot", warn = false, cooldown = 2 }]'
    )
    assert [play(game, "wait")["player"]["hp"] for _ in range(4)] == [8, 8, 8, 6]


def test_a_hurt_splitter_shares_its_health_once(tmp_path):
    game = against(tmp_path, "@e..", 'ai = "still"\nbehaviours = [{ kind = "split" }]')
    assert len(foes(play(game, "wait"))) == 1
    assert [one["hp"] for one in play(game, "right wait wait")["area"]["entities"]] == [4, 3]


def test_summoning_stops_at_its_limit(tmp_path):
    fields = 'ai = "still"\nbehaviours = [{ kind = "summon", entity = "post", limit = 2 }]'
    assert len(play(against(tmp_path, "@...\n..e.\n....", fields), "wait " * 5)["area"]["entities"]) == 3


def test_a_thief_runs_and_gives_back_what_it_took_when_it_dies(tmp_path):
    game = against(tmp_path, "@e.", 'slots = 1\nbehaviours = [{ kind = "steal" }]', 'inventory = ["coin"]')
    report = play(game, "select:2 wait wait")
    assert (report["player"]["inventory"][0], foes(report)) == (None, [(2, 0)])
    game.play.world.area.entities[0].hp = 1
    assert play(game, "right right right")["player"]["inventory"][0]["type"] == "demo:coin"


def test_a_stunned_player_loses_a_turn_and_a_rooted_one_cannot_step(tmp_path):
    script = """return { onStart = function()
        game.player:addStatus("stunned", 1) game.player:addStatus("rooted", 2)
    end }"""
    game = against(tmp_path, "@..", scripts={"m.lua": script}, manifest='script = "m.lua"')
    report = play(game, "right right")
    assert (report["turn"], report["player"]["x"], report["player"]["statuses"]) == (1, 0, {"demo:rooted": 1})
    assert play(game, "wait right")["player"]["x"] == 1
