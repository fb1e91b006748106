"""Scripted behaviours and announced attacks."""

import pytest
from tests.support import board, lua, play

from tilewright import Game
from tilewright.search import previews

STRIKE = """onStrike = function(self, squares, name)
    game.say(name)
    local victim = self.area:entityAt(squares[1].x, squares[1].y)
    if victim then self:attack(victim) end
end"""
AIM = "function(self) self:announce({ { x = game.player.x, y = 0 } }, 'smash') return true end"
SCRIPTS = {
    "own.lua": f"return {{ onTurn = {AIM}, {STRIKE} }}",
    "smash.lua": f"return {{ onAct = {AIM}, {STRIKE} }}",
    "talk.lua": """return { onAct = function(_, fields)
        game.say(fields.data.word .. fields.cooldown)
        return fields.data.word ~= "um"
    end }""",
}
TOML = """
    [entity.hero]
    hp = 9
    [status.dazed]
    stuns = true
    [behaviour.smash]
    script = "smash.lua"
    [behaviour.talk]
    script = "talk.lua"
    [enemy.ogre]
    hp = 9
    ai = "still"
"""
OWN, BORROWED = 'script = "own.lua"', 'behaviours = [{ kind = "smash" }]'


@pytest.fixture
def with_ogre(tmp_path):
    legend = 'o = { tile = "core:floor", entity = "ogre" }'

    def start(fields, scripts=None):
        return board(tmp_path, ".@.o.", TOML + fields, legend, 'player = "hero"', SCRIPTS | (scripts or {}))

    return start


def test_a_scripted_behaviour_has_the_conditions_of_the_others(with_ogre):
    game = with_ogre("""behaviours = [
        { kind = "talk", within = 1, data = { word = "near" } },
        { kind = "talk", cooldown = 2, data = { word = "boo" } },
        { kind = "talk", cooldown = 9, data = { word = "um" } },
    ]""")
    assert play(game, "wait wait wait wait right")["log"] == ["boo2", "um9", "um9", "boo2", "near0"]


@pytest.mark.parametrize("fields", [OWN, BORROWED])
def test_it_is_marked_saved_previewed_and_lands_in_place_of_a_turn(with_ogre, tmp_path, fields):
    game = with_ogre(fields)
    assert play(game, "wait")["marks"] == [{"x": 1, "y": 0, "glyph": "!", "danger": True}]
    game.save(tmp_path / "a.json")
    game = Game.load(game.content, tmp_path / "a.json")
    assert previews.dangers(game) == {(1, 0): "certain"}
    report = play(game, "wait")
    assert (report["player"]["hp"], report["log"], report["marks"]) == (8, ["smash"], [])
    assert play(game, "undo left")["player"]["hp"] == 9
    assert game.warnings == []


def test_however_quick_it_is_the_player_moves_first(with_ogre):
    game = with_ogre(f"{OWN}\nspeed = 300")
    assert [play(game, "wait")["player"]["hp"] for _ in range(3)] == [9, 8, 7]


@pytest.mark.parametrize(
    "spoiler", ["push(1, 0)", "addStatus('dazed', 1)", "setSide('ants')", "announce(nil)"]
)
def test_what_cancels_it(with_ogre, spoiler):
    game = with_ogre(OWN)
    game.act("wait")
    lua(game, f"local ogre = game.area:entities()[1] ogre:{spoiler}")
    assert game.report()["marks"] == []
    assert play(game, "wait")["log"] == []


@pytest.mark.parametrize(("settings", "marks"), [("nil", 0), ("{ hold = true }", 1)])
def test_only_a_held_one_outlasts_the_next_turn(with_ogre, settings, marks):
    script = f"""return {{ onTurn = function(self)
        if game.turn == 0 then self:announce({{ game.player }}, "x", {settings}) end
    end }}"""
    game = with_ogre(OWN, {"own.lua": script})
    assert len(play(game, "wait wait wait")["marks"]) == marks
    assert ["no onStrike" in warning.message for warning in game.warnings] == [True] * (1 - marks)
