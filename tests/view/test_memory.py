import json

import pytest
from tests.rules.test_sight import VISION, drawn, dungeon
from tests.support import play
from tests.window.driving import Player

from tilewright import Game
from tilewright.errors import SaveError
from tilewright.search.position import Position
from tilewright.search.replay import Replay
from tilewright.search.routes import route
from tilewright.terminal.board import board_lines
from tilewright.terminal.panels import Panels
from tilewright.terminal.words import Words

AWAY = "right right right right"


@pytest.fixture
def game(tmp_path):
    """The player has walked away from a door, a key and an owl, in the dark."""
    key = 'k = { tile = "core:floor", item = "core:key" }'
    game = dungeon(tmp_path, "+ko#######\n.@........", "sight = 1", legend=key)
    play(game, AWAY)
    return game


def test_what_was_seen_is_remembered_without_its_entities(game):
    assert drawn(game) == ["????xxx???"] * 2
    assert drawn(game, "seen") == ["xxxxxxx???"] * 2
    scene = game.scene()
    door, key, owl = scene.squares[0][:3]
    assert (door.is_remembered, door.is_visible, door.look.type) == (True, False, "core:door")
    assert (key.item.type, owl.item, scene.entities, scene.piles) == ("core:key", None, (), ())
    assert (scene.squares[0][9].is_known, scene.squares[0][9].look.type) == (False, "")


@pytest.mark.parametrize(
    "change",
    [
        'game.area:tileAt(0, 0).state.status = "open"',
        'game.area:setTile(3, 0, "core:floor")',
        'game.area:setTile(7, 0, "core:floor")',
        "game.area:tileAt(1, 0):items()[1]:remove()",
        'game.area:dropItem("core:key", 0, 1)',
    ],
)
def test_a_change_out_of_sight_shows_only_once_it_is_seen(game, change):
    before, unchanged = game.scene().squares, Game.from_bytes(game.content, game.capture().render())
    digest = game.digest()
    game.run_snippet("demo", change)
    assert game.digest() != digest
    play(game, "wait")
    assert game.scene().squares == before
    for each in (game, unchanged):
        play(each, "right " + "left " * 5 + "right right")
    assert game.scene().squares != unchanged.scene().squares


def test_it_is_saved_undone_and_replayed(game):
    loaded = Game.from_bytes(game.content, game.capture().render())
    assert (loaded.scene().squares, loaded.digest()) == (game.scene().squares, game.digest())
    replay = Replay.of(loaded)
    assert (replay.run(), replay.game.digest()) == (None, game.digest())
    play(game, "undo undo")
    assert drawn(game, "seen") == ["xxxxx?????"] * 2


def test_a_save_holds_a_character_for_each_square_seen(game):
    memory = json.loads(game.capture().render())["world"]["areas"][0]["memory"]
    assert [len(row) for row in memory["rows"]] == [6, 6]
    assert memory["palette"][memory["rows"][0][1]] == {"tile": "core:floor", "item": "core:key"}


@pytest.mark.parametrize(
    ("rows", "cause"), [(["!"], "not in the memory's palette"), (["", "", "a"], "off the board")]
)
def test_a_damaged_memory_is_named(game, rows, cause):
    save = json.loads(game.capture().render())
    save["world"]["areas"][0]["memory"]["rows"] = rows
    with pytest.raises(SaveError, match=cause):
        Game.from_bytes(game.content, json.dumps(save).encode())


def test_a_description_that_keeps_changing_does_not_swell_it(tmp_path):
    script = {"c.lua": 'return { getDescription = function() return "At " .. game.turn end }'}
    game = dungeon(tmp_path, "@c", "", VISION, '[tile.clock]\nscript = "c.lua"', 'c = "clock"', script)
    play(game, "wait " * 20)
    assert len(game.play.world.area.memory.palette) == 2


def test_the_solver_takes_no_notice_of_it(game):
    before = Position(game.play, False).exact
    play(game, "right right left left")
    assert drawn(game, "seen") == ["xxxxxxxxx?"] * 2
    assert Position(game.play, False).exact == before


def test_a_route_crosses_what_is_remembered_and_nothing_unknown(game):
    game.run_snippet("demo", 'game.area:setTile(2, 1, "core:wall")')
    assert route(game, 0, 1) == ["left"] * 5
    assert route(game, 7, 1) == route(game, 9, 1) == []


def test_the_terminal_draws_it_dim_and_tells_of_it(game):
    scene = game.scene()
    top = board_lines(scene)[0]
    assert top.plain == "+k.####   "
    assert [bool(span.style.dim) for span in top.spans][:7] == [True] * 4 + [False] * 3
    panels = Panels(scene, Words(game.content.catalog, "en"))
    assert "Out of sight" in next(panels.square(0, 0)).plain
    assert next(panels.square(9, 0)).plain == "You see nothing there."


def test_the_window_tells_of_it_and_walks_there(game):
    player = Player.of(game)
    player.app.top.on_pointer(player.point((0, 0)))
    player.wait(0.1)
    assert "Out of sight" in player.text
    player.click((0, 1))
    player.wait(1.5)
    assert player.place == (0, 1)
