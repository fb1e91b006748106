import itertools

import pytest
from tests.support import board

from tilewright import Game

MAP = """
    ######
    #@.r.#
    #.cp.#
    ######
"""
CONTENT = """
    [entity.rat]
    hp = 3
    tags = ["vermin"]
    state = { moods = ["shy", "bold"] }
    data.demo = { ranks = [1, 2] }
    [item.coin]
    stack = 9
    [item.cap]
    slot = "helmet"
    [tile.chest]
    container = true
    [tile.plate]
    script = "plate.lua"
    [status.dizzy]
    [loot.purse]
    always = [{ item = "coin", count = 2 }]
    [area.cellar]
    map = "@.."
    legend = { "." = "core:floor", "@" = { tile = "core:floor", player = true } }
"""
LEGEND = """
    r = { tile = "core:floor", entity = "rat", label = "pet" }
    c = { tile = "chest", label = "box" }
    p = "plate"
"""


@pytest.fixture(scope="session")
def scripted(tmp_path_factory):
    """A game whose scenario has a script of this text."""
    parent, numbers = tmp_path_factory.mktemp("mods"), itertools.count()

    def make(source="return {}", files=None):
        scripts = {"main.lua": source, "plate.lua": "return {}", **(files or {})}
        folder = parent / str(next(numbers))
        return board(folder, MAP, CONTENT, LEGEND, 'script = "main.lua"\ntags = ["cosy"]', scripts)

    return make


@pytest.fixture(scope="session")
def each_turn(scripted):
    """A game that runs `body` after each turn. The body begins on line 3, and `top` is line 1."""

    def make(body, top="", files=None):
        return scripted(
            f"local hooks = {{}} {top}\nfunction hooks.onTurnEnd()\n{body}\nend\nreturn hooks", files
        )

    return make


@pytest.fixture(scope="session")
def plain(scripted):
    return scripted()


@pytest.fixture
def game(plain):
    return Game.new(plain.content, "demo:game")


@pytest.fixture
def lua(game):
    """Runs Lua in a fresh game, as one transaction. Returns its last line of output, or its error."""

    def run(source):
        events = game.run_snippet("demo", source)
        for event in events:
            if event.name == "hookFailed":
                return f"error: {event.problem.message}"
        return [None, *(event.text.render() for event in events if event.name == "said")][-1]

    return run
