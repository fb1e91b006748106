"""A player who can no longer win is told so, and can go back."""

from math import inf

import pytest
from tests.search.test_model import sokoban
from tests.support import board, play
from tests.terminal.driving import play_of, press
from tests.window.driving import Player

from tilewright import Game
from tilewright.search.hints import Hint
from tilewright.search.prospects import Prospects
from tilewright.search.solver import Findings

YARD = "#######\n#     #\n# @$. #\n#     #\n#######"
INTO_THE_WALL = "up right down up left"
"""The third move puts the crate where no push gets it back."""
LOST = "There is no way to win from here."


def settled(game):
    before, prospects = game.digest(), Prospects(game, Findings(), 32)
    while not prospects.is_settled:
        prospects.advance(0.01)
        assert game.digest() == before
    return prospects.is_hopeless, prospects.way_back


def test_the_way_back_ends_just_before_the_mistake(tmp_path):
    game, found = sokoban(tmp_path, YARD), []
    for move in INTO_THE_WALL.split():
        game.act(move)
        found.append(settled(game))
    assert found == [(False, 0), (False, 0), (True, 1), (True, 2), (True, 3)]
    assert play(game, "undo undo undo left down right")["status"] == "won"


def test_a_level_that_never_could_be_won_has_no_way_back(tmp_path):
    game = sokoban(tmp_path, "#####\n#$ .#\n# @ #\n#####")
    play(game, "left right")
    assert settled(game) == (True, 0)


def test_nothing_is_given_away_while_squares_are_hidden(tmp_path):
    assert settled(board(tmp_path, "@#.", scenario="vision = true")) == (False, 0)


TRAIL = """
[tile.crack]
script = "crack.lua"
[tile.fire]
script = "fire.lua"
[tile.font]
script = "fire.lua"
[tile.exit]
script = "exit.lua"
[entity.hero]
hp = 1
script = "hero.lua"
[action.retry]
script = "retry.lua"
[area.next]
based_on = "board"
"""
AGAIN = "game.state.tries = (game.state.tries or 0) + 1 game.loadArea(game.area.type)"
TRAIL_SCRIPTS = {
    "crack.lua": 'return { onWalkedOff = function(tile) tile.area:setTile(tile.x, tile.y, "core:wall") end }',
    "fire.lua": "return { onWalkedOn = function(tile, who) who:damage(1, tile) end }",
    "exit.lua": 'return { onWalkedOn = function() game.loadArea("next") end }',
    "retry.lua": f"return {{ onPerform = function() {AGAIN} end }}",
    "hero.lua": f"""return {{ onDeath = function(self, source)
        self:heal(1)
        if source:is("font") then self:moveTo(self.x + 2, self.y) else {AGAIN} end
    end }}""",
}


def trail(folder, drawing):
    legend = 'x = "crack"\nf = "fire"\no = "font"\n">" = "exit"'
    return board(
        folder, drawing, TRAIL, legend, 'player = "hero"\nactions = ["retry"]\nretry = "retry"', TRAIL_SCRIPTS
    )


def test_a_level_is_lost_even_though_dying_or_a_retry_would_start_it_again(tmp_path):
    game = trail(tmp_path, ">@x..f")
    play(game, "right")
    hint = Hint(game)
    assert (hint.advance(inf).result, hint.plan) == ("won", ("left", "left"))
    play(game, "right right")
    assert settled(game) == (True, 2)
    assert Hint(game).advance(inf).result == "impossible"


def test_a_death_that_does_not_start_it_again_may_be_the_way(tmp_path):
    assert Hint(trail(tmp_path, "f@.o#.>\n.f.f###")).advance(inf).result == "won"


@pytest.mark.parametrize("level", ["ravine", "islands", "far_bank", "home"])
def test_a_hint_leads_to_the_end_of_the_level_in_hand(shipped, level):
    game = Game.new(shipped, "david:trail", options={"david:start": level})
    hint, first = Hint(game), game.play.world.area
    assert hint.advance(inf).positions < 600
    play(game, " ".join(hint.plan[:-1]))
    assert first.valid
    assert play(game, hint.plan[-1])["status"] == "won" or game.play.world.area.type != first.type


@pytest.mark.parametrize("by_menu", [False, True])
def test_in_the_window(tmp_path, by_menu):
    player = Player.of(sokoban(tmp_path, YARD))
    player.keys("UP RIGHT")
    player.wait(2)
    assert LOST not in player.text
    player.keys("DOWN")
    player.wait(5)
    assert f"{LOST} Shift+Z goes back 1 turn." in player.text
    player.keys("UP")
    assert f"{LOST} Shift+Z goes back 2 turns." in player.text
    if by_menu:
        player.keys("ESCAPE")
        player.click("Rewind")
    else:
        player.keys("SHIFT+Z")
    player.wait(2)
    assert player.game.moves == ["up", "right"] and LOST not in player.text
    player.app.quit()


def test_by_keys_in_a_terminal(tmp_path):
    game = sokoban(tmp_path, YARD)
    frames = press(play_of(game), "up right down h up Z")
    assert f"{LOST} Z goes back 2 turns." in frames[-2] and LOST not in frames[-1]
    assert game.moves == ["up", "right"]


@pytest.mark.parametrize("more", [[], ["--prose"]])
def test_by_lines(tmp_path, command, more):
    sokoban(tmp_path, YARD)
    lines = b"rewind\nup right\ndown up\nrewind\nleft down right\n"
    shown = command("play", "demo:level_0", "--text", *more, "--mod", tmp_path / "demo", stdin=lines)
    assert shown.count(LOST) == 1
    assert f"{LOST} `rewind` goes back 2 turns." in shown
    assert "A new best!" in shown.rpartition(LOST)[2]
