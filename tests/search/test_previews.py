import pytest
from tests.support import board

from tilewright import Game
from tilewright.rules.ai import behaviours
from tilewright.search.previews import dangers, is_certain_death, is_safe
from tilewright.search.routes import route

TOML = """
    [enemy.ogre]
    hp = 5
    damage = 10
    [status.poison]
    damage = 1
    [tile.gamble]
    hazard = true
    script = "gamble.lua"
"""
LEGEND = 'o = { tile = "core:floor", entity = "ogre" }\n"?" = "gamble"'
GAMBLE = "return { onWalkedOn = function(_, who) if game.random(8) == 1 then who:damage(99) end end }"


def scene(tmp_path, map, start="", seed=1):
    scripts = {"gamble.lua": GAMBLE, "m.lua": f"return {{ onStart = function() {start} end }}"}
    return board(tmp_path, map, TOML, LEGEND, 'script = "m.lua"', scripts, seed=seed)


def test_squares_are_marked_certain_or_possible_and_looking_changes_nothing(tmp_path):
    game = scene(tmp_path, "?@.o\n#.##")
    before = game.report()
    assert dangers(game) == {(0, 0): "possible", (2, 0): "certain"}
    assert [is_certain_death(game, move) for move in ("left", "right", "down")] == [False, True, False]
    assert [is_safe(game, move) for move in ("left", "right", "down", "up")] == [False, False, True, False]
    assert game.report() == before


def test_a_preview_does_not_give_the_next_draw_away(tmp_path):
    content, fates = scene(tmp_path, "@?").content, set()
    for seed in range(30):
        game = Game.new(content, "demo:game", seed)
        assert dangers(game) == {(1, 0): "possible"}
        game.act("right")
        fates.add(game.status)
    assert fates == {"playing", "lost"}


def test_poison_marks_no_square_but_can_be_certain_death(tmp_path):
    assert dangers(scene(tmp_path / "a", "@.", 'game.player:addStatus("poison", 3)')) == {}
    dying = scene(tmp_path / "b", "@.", 'game.player:addStatus("poison", 3) game.player:damage(9)')
    assert is_certain_death(dying, "right")


def test_a_route_goes_around_hazards_and_may_end_in_anything(tmp_path):
    game = scene(tmp_path, "@?.#.\n...##")
    assert route(game, 2, 0) == ["down", "right", "right", "up"]
    assert route(game, 1, 0) == ["right"]
    assert route(game, 4, 0) == route(game, 0, 0) == route(game, 9, 9) == []


SNARES = """
    [tile.patch]
    script = "patch.lua"
    [status.poison]
    damage = 1
    [status.stuck]
    roots = true
    [status.dazed]
    stuns = true
    [status.slow]
    bonus = { speed = -50 }
    [status.strong]
    bonus = { damage = 1 }
    [status.doomed]
    script = "doom.lua"
    [status.merry]
    script = "merry.lua"
"""


@pytest.mark.parametrize(
    ("hooks", "is_harmless"),
    [
        *(
            (
                f'onWalkedOn = function(_, who) who:addStatus("{status}", 50) end',
                status in ("strong", "merry"),
            )
            for status in ("poison", "stuck", "dazed", "slow", "doomed", "strong", "merry")
        ),
        (
            'onWalkedOn = function(_, who) if game.random(4) == 1 then who:addStatus("stuck", 2) end end',
            False,
        ),
        ('onWalkedOff = function() game.refuse("Held fast.") end', False),
        ('onWalkedOff = function() game.say("Squelch.") end', True),
    ],
)
def test_a_step_that_would_catch_the_player_is_not_safe(tmp_path, hooks, is_harmless):
    scripts = {
        "patch.lua": f"return {{ {hooks} }}",
        "doom.lua": "return { onLost = function(who) who:damage(3) end }",
        "merry.lua": 'return { onTick = function() game.say("La la.") end }',
    }
    game = board(tmp_path, ".@p.", SNARES, 'p = "patch"', scripts=scripts)
    before = game.report()
    assert (is_safe(game, "left"), is_safe(game, "right")) == (True, is_harmless)
    assert game.report() == before


def test_a_status_that_the_player_already_has_does_not_stop_a_walk(tmp_path):
    assert is_safe(scene(tmp_path, "@..", 'game.player:addStatus("poison", 3)'), "right")


CROWD = """
    [enemy.rover]
    ai = "wander"
    [enemy.archer]
    ai = "still"
    behaviours = [{ kind = "shoot", range = 12, warn = false }]
    [tile.trap]
    script = "trap.lua"
    [entity.penned]
    ai = "wander"
"""
CROWD_LEGEND = """
    r = { tile = "core:floor", entity = "rover" }
    a = { tile = "core:floor", entity = "archer" }
    p = { tile = "core:floor", entity = "penned", label = "penned" }
    T = "trap"
"""
HURT = "game.player:damage(1)"


def in_a_crowd(tmp_path, first_row, script="return {}"):
    """Sixty wander far below the player's row."""
    rows = [first_row.ljust(40, "#"), *["#" * 40] * 30, *["r." * 20] * 3]
    scripts = {"trap.lua": f"return {{ onWalkedOn = function() {HURT} end }}", "m.lua": script}
    return board(tmp_path, "\n".join(rows), CROWD, CROWD_LEGEND, 'script = "m.lua"', scripts)


def test_a_preview_leaves_a_far_crowd_standing(tmp_path, monkeypatch):
    game, acted = in_a_crowd(tmp_path, "@."), []
    monkeypatch.setattr(behaviours, "act", lambda _, entity: acted.append(entity))
    assert (dangers(game), is_safe(game, "right"), acted) == ({}, True, [])
    game.act("wait")
    assert len(acted) == 60


@pytest.mark.parametrize(
    ("first_row", "script"),
    [
        ("@" + "." * 10 + "a", "return {}"),
        ("@" + "#" * 35 + "pT", "return {}"),
        (
            "@" + "#" * 35 + "p.",
            f"return {{ onTurnEnd = function() if game.area:find('penned').x == 37 then {HURT} end end }}",
        ),
        (
            "@" + "#" * 35 + "p.",
            f"return {{ onEvent = function(name) if name == 'moved' then {HURT} end end }}",
        ),
    ],
    ids=["a long shot", "a far trap", "a script that looks", "a script that listens"],
)
def test_danger_from_afar_is_still_found_in_a_crowd(tmp_path, first_row, script):
    assert dangers(in_a_crowd(tmp_path, first_row, script))[0, 0] == "certain"
