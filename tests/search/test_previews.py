import pytest
from tests.support import board

from tilewright import Game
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
