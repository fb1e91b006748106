"""Drives the editor as `Player` does a game."""

from tests.window.driving import SIZE, Player

from tilewright.window.app import App
from tilewright.window.editor import levels


class Desk(Player):
    def __init__(self, content, name):
        self.app = App(content, SIZE)
        levels.edit_area(self.app, name)
        self.editor = self.app.screens[0]
        self.sketch = self.editor.level.sketch
        self.wait(0)

    def point(self, what):
        if isinstance(what, tuple) and isinstance(what[0], int):
            return self.app.to_units(self.editor.viewport.rect_of(what).centre)
        return super().point(what)

    def spell(self, text):
        """Each character arrives as a key, and then as text."""
        for character in text:
            self.keys(self.app.bindings.key_for(character).name)
            self.app.top.on_text(character)

    def solve(self):
        self.keys("F6")
        while self.editor.bench.solving.is_running:
            self.wait(0.05)
