"""Drives an App as a player would, with time stepped by hand and no OpenGL."""

import re
from itertools import combinations

from tests.support import board

from tilewright.mods.translator import TEXT, Translator
from tilewright.window import flow
from tilewright.window.app import App

SIZE = (1024, 640)

RANGE = """
[item.bow]
damage = 3
range = 5
ammo = "arrow"
[item.arrow]
slot = "ammo"
tags = ["arrow"]
stack = 20
[item.cap]
slot = "helmet"
[item.tonic]
consumable = true
heal = 2
stack = 5
[enemy.target]
description = "Stuffed with straw."
hp = 3
ai = "still"
[enemy.wolf]
hp = 9
damage = 10
attack_sprite = "core:skull"
[tile.goal]
script = "goal.lua"
[tile.chest]
walkable = false
container = true
loot = "hoard"
[loot.hoard]
always = [{ item = "cap" }, { item = "tonic" }]
"""
_LEGEND = """
t = { tile = "core:floor", entity = "target" }
w = { tile = "core:floor", entity = "wolf" }
G = "goal"
C = "chest"
"""
_GOAL = 'return { onWalkedOn = function(_, who) if who.isPlayer then game.win("Home.") end end }'


def range_game(folder, map, scenario="", toml="", legend="", scripts=None):
    """`t` is a target, `w` a deadly wolf, `C` a chest and `G` the goal. The pack holds a bow and more."""
    kit = 'inventory = ["bow", "arrow", "cap", "tonic"]\n'
    scripts = {"goal.lua": _GOAL, **(scripts or {})}
    return board(folder, map, RANGE + toml, _LEGEND + legend, kit + scenario, scripts)


class Wordy(Translator):
    """A language that takes more than twice the room."""

    def find(self, source, values=()):
        return {TEXT: f"{source} Жёлтый щит {source}"} if re.search("[a-z]{3}", source) else None


class Player:
    def __init__(self, content, game=None, size=SIZE, dev=False):
        self.app = App(content, size, dev=dev)
        flow.begin(self.app, game)
        self.game = game
        self.wait(0)

    @classmethod
    def of(cls, game):
        return cls(game.content, game)

    @property
    def screen(self):
        return type(self.app.top).__name__

    @property
    def play(self):
        return self.app.screens[0]

    @property
    def text(self):
        return " ".join(line for line, _ in self.app.top.ui.lines)

    @property
    def place(self):
        return self.play.session.scene.player.x, self.play.session.scene.player.y

    def wait(self, seconds):
        """In frames of a twentieth of a second."""
        for _ in range(max(1, round(seconds * 20))):
            self.tick(min(seconds, 0.05))
        if self.app.screens:
            self.app.frame()

    def tick(self, seconds):
        self.app.update(self.app.now + seconds)

    def keys(self, names):
        for name in names.split():
            self.app.inputs.press_key(name)
            self.app.inputs.release_key(name)
            self.wait(0.01)

    def hold(self, name, seconds):
        self.app.inputs.press_key(name)
        self.wait(seconds)
        self.app.inputs.release_key(name)

    def type(self, text):
        for character in text:
            self.app.top.on_text(character)
        self.keys("ENTER")

    def point(self, what):
        """The middle of a widget, by its key, or of a square."""
        if isinstance(what, tuple) and isinstance(what[0], int):
            return self.play.table.place_of(what).centre
        spots = {spot.key: spot for spot in self.app.top.ui.hotspots}
        return spots[what].rect.centre

    def drag(self, start, end):
        start, end = self.point(start), self.point(end)
        self.app.top.on_press(start, False)
        self.app.top.on_pointer(end)
        self.app.top.on_release(end)
        self.wait(0.01)

    def click(self, *widgets):
        for widget in widgets:
            self.drag(widget, widget)


def drawn(player, sprite):
    """The left, top, width and height, in squares, of each time that the board draws it."""
    region, quads = player.app.art.sprite(sprite), player.play.beneath()[-1].quads
    each = (quads[start : start + 12] for start in range(0, len(quads), 12))
    ours = (
        quad for quad in each if {quad[4], quad[6]} == {region.left, region.right} and quad[5] == region.top
    )
    return [tuple(round(value / 16, 3) for value in quad[:4]) for quad in ours]


def assert_text_fits(player):
    """Every line is on the screen, and clear of the others unless a tooltip lies over them on purpose."""
    app = player.app
    lines = [(line, rect.inset(0, 2)) for line, rect in app.top.ui.lines if line.strip()]
    for line, rect in lines:
        assert app.bounds.contains(rect[:2]), (player.screen, line)
        assert app.bounds.contains((rect.right, rect.bottom)), (player.screen, line)
    if not any(spot.tip and spot.key == app.top.focus for spot in app.top.ui.hotspots):
        for (line, rect), (other, there) in combinations(lines, 2):
            assert not rect.overlaps(there), (player.screen, line, other)
