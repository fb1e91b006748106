"""With vision, nothing gives away what the player cannot see. Each test shows that it would without."""

import pytest
from tests.rules.test_sight import VISION, dungeon
from tests.support import play
from tests.window.driving import Player

from tilewright.search import previews
from tilewright.search.hints import Hint
from tilewright.view.witness import witnessed
from tilewright.window.board.sounds import sound_of
from tilewright.window.thumbnails import thumbnail

TOML = """
[enemy.imp]
hp = 3
ai = "still"
script = "imp.lua"
[item.stone]
damage = 1
range = 4
shape = "lob"
[action.zap]
script = "zap.lua"
"""
ZAP = "return { getTargets = function() return game.area:entities() end, onPerform = function() end }"
SNIPER = "onTurn = function(self) self:attack(game.player) return true end"


@pytest.fixture(params=[True, False], ids=["with vision", "without"])
def hides(request):
    return request.param


@pytest.fixture
def lair(tmp_path, hides):
    def make(hooks="", map="@.#io", scenario="", area=""):
        folder = tmp_path / str(len(list(tmp_path.iterdir())))
        scripts = {"imp.lua": f"return {{ {hooks} }}", "zap.lua": ZAP}
        legend = 'i = { tile = "core:floor", entity = "imp" }\nG = "core:goal"'
        return dungeon(folder, map, area, VISION * hides + scenario, TOML, legend, scripts)

    return make


def test_danger_previews(lair, hides):
    game = lair(SNIPER)
    digest = game.digest()
    assert (previews.dangers(game) == {}) == previews.is_safe(game, "right") == hides
    assert game.digest() == digest
    assert previews.dangers(lair(SNIPER, "@..i"))


def test_certain_death(lair, hides):
    game = lair("onTurn = function() game.player:damage(99) end")
    assert previews.is_certain_death(game, "wait") != hides


def test_a_walk_stops_at_a_wound_that_it_could_not_foresee(lair, hides):
    player = Player.of(lair(SNIPER, "@....#i"))
    player.click((4, 0))
    player.wait(1)
    assert player.place == (int(hides), 0)


def test_a_walk_stops_when_a_foe_comes_into_view(lair, hides):
    player = Player.of(lair(map="@.....\n###.##\n###i##"))
    player.click((5, 0))
    player.wait(1)
    assert (player.place == (5, 0), "Imp comes into view" in player.text) == (not hides, hides)


def test_hints(lair, hides):
    hints = [Hint(lair(map=map, area="sight = 1")) for map in ("G...@....", "....@...G")]
    for hint in hints:
        hint.advance(5)
    assert all(hint.move for hint in hints)
    assert (hints[0].move == hints[1].move) == hides


def test_the_targets_of_items_and_actions(lair, hides):
    game = lair(map="@.#i", scenario='inventory = ["stone"]\nactions = ["zap"]')
    report = game.report()
    assert ([3, 0] in report["targets"], (3, 0) in game.scene().targets) == (not hides, not hides)
    assert (report["actions"] == []) == hides
    assert play(game, "use@3,0 do:demo:zap@3,0")["turn"] == (0 if hides else 2)


def test_marks(lair, hides):
    game = lair("getMarks = function() return { { x = 1, y = 0 }, { x = 4, y = 0 } } end")
    assert len(game.scene().marks) == (0 if hides else 2)


def test_an_announced_attack_shows_where_it_lands_in_sight(lair, hides):
    announce = "self:announce({ { x = 0, y = 0 }, { x = 4, y = 0 } })"
    game = lair(
        f"onTurn = function(self) {announce} end, onStrike = function(self) self:attack(game.player) end"
    )
    play(game, "wait")
    assert [mark.x for mark in game.scene().marks] == ([0] if hides else [0, 4])
    assert (0, 0) in previews.dangers(game)


def test_narration(lair, hides):
    brawl = "self:attack(game.player) self:attack(self) self:damage(9) return true"
    log = play(lair(f"onTurn = function(self) {brawl} end", scenario="narrate = true"), "wait")["log"]
    told = ["Imp hits you for 1.", "Imp hits Imp for 1.", "Imp dies."]
    assert log == (["Something hits you for 1."] if hides else told)


def test_sounds_and_effects(lair, hides):
    fuss = 'self:damage(1) game.effect("burst", { x = 3, y = 0 }) self:attack(game.player) return true'
    game = lair(f"onTurn = function(self) {fuss} end")
    player, before = Player.of(game), game.scene()
    happened = game.act("wait")
    seen = witnessed(happened, before, game.scene())
    sounds = {sound_of(event, game.content.catalog, before.player.id) for event in seen} - {None}
    assert sounds == ({"core:hurt"} if hides else {"core:hurt", "core:hit", "core:swing"})
    player.play.table.board.show(game.scene(), happened)
    # The player's own wound is a number and a burst.
    assert (len(player.play.table.board._sights) == 2) == hides


def test_the_cursor_and_the_journal(lair, hides):
    player = Player.of(lair())
    player.app.top.on_pointer(player.point((3, 0)))
    player.wait(0.1)
    assert ("Imp" in player.text) == ("demo:imp" in player.app.records.met.get("entity", ())) == (not hides)


def test_the_map_the_thumbnail_and_the_board(lair, hides):
    games = [lair(map=map) for map in ("@.#i.", "@.##G")]
    players = [Player.of(game) for game in games]
    maps = [game.visited_areas()[0].colors for game in games]
    pictures = [thumbnail(players[0].app.art, game.scene()) for game in games]
    boards = [[canvas.quads for canvas in player.play.table.board.canvases()] for player in players]
    assert [one == other for one, other in (maps, pictures, boards)] == [hides] * 3
