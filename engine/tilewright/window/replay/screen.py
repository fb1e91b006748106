"""The screen on which a replay is watched. It has no session, so it can write neither a save nor a record."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tilewright.errors import Error
from tilewright.game import Game
from tilewright.mods.text import Text
from tilewright.rules import events
from tilewright.search.replay import Replay
from tilewright.window.board.view import BoardView
from tilewright.window.replay import layout
from tilewright.window.replay.playback import MOVE_SECONDS, Playback
from tilewright.window.screens.dialogs import Dialog
from tilewright.window.toolkit.canvas import Canvas
from tilewright.window.toolkit.geometry import Point, Rect
from tilewright.window.toolkit.screen import CONFIRM_KEYS, NEVER, Key, Screen
from tilewright.window.toolkit.ui import Action, Ui

if TYPE_CHECKING:
    from tilewright.window.app import App

OPENING_SECONDS = 0.6
SHORTEST_FRAME = 1 / 30
"""Moves that come quicker than this are shown several at a time."""


def watch_save(app: "App", path: Path) -> None:
    _watch(app, lambda: Replay.load(app.content, path))


def watch_game(app: "App", game: Game) -> None:
    _watch(app, lambda: Replay.of(game))


def _watch(app: "App", make: Callable[[], Replay]) -> None:
    try:
        playback = Playback(make())
    except Error as error:
        app.open(Dialog(app, Text("This replay will not open"), str(error).splitlines(), is_bad=True))
        return
    if playback.length:
        app.open(ReplayScreen(app, playback))
    else:
        why = Text("A recording starts anew after a reload, a console edit or a change of mods.")
        app.open(Dialog(app, Text("No moves to watch"), [why] if playback.replay.game.turn else []))


class ReplayScreen(Screen):
    def __init__(self, app: "App", playback: Playback) -> None:
        super().__init__(app)
        self.playback = playback
        self.first_turn = playback.replay.game.turn
        self.scene = playback.replay.game.scene()
        self.board = BoardView(app, self.scene)
        self.fresh_messages = 0
        self.track = Rect(0, 0, 1, 1)
        """Where the progress bar was painted."""
        self._move_at = app.now + OPENING_SECONDS
        self._is_dragging = False

    @property
    def is_playing(self) -> bool:
        return self._move_at != NEVER

    def toggle(self) -> None:
        if not self.is_playing and self.playback.target == self.playback.length:
            self.playback.jump_to(0)
        self._move_at = NEVER if self.is_playing else self.app.now + MOVE_SECONDS

    def step(self) -> None:
        self._move_at = NEVER
        if self.playback.is_jumping:
            self.playback.jump_to(self.playback.target + 1)
        elif not self.playback.replay.is_over:
            self._show(self.playback.step())

    def jump_to(self, position: int) -> None:
        self._move_at = NEVER
        self.playback.jump_to(position)

    def jump_by(self, moves: int) -> None:
        self.jump_to(self.playback.target + moves)

    def jump_to_difference(self) -> None:
        if self.playback.differing_move is not None:
            self.jump_to(self.playback.differing_move)

    def _show(self, happened: list[events.Event]) -> None:
        self.scene = self.playback.replay.game.scene()
        self.board.show(self.scene, happened)
        self.fresh_messages = sum(isinstance(event, events.Said) for event in happened)
        self.repaint()

    def update(self) -> float:
        playback, now = self.playback, self.app.now
        if playback.is_jumping:
            playback.work_on_jump()
            if not playback.is_jumping:
                self.scene, self.fresh_messages = playback.replay.game.scene(), 0
                self.board = BoardView(self.app, self.scene)
                self.repaint()
        elif now >= self._move_at:
            self._play_on()
        if playback.is_scouting and not playback.is_jumping:
            playback.look_ahead()
            if not playback.is_scouting:
                self.repaint()
        if playback.is_jumping or playback.is_scouting:
            return 0
        return min(self.board.update(), self._move_at - now)

    def _play_on(self) -> None:
        """It stops at the end, and at the first difference so that that can be seen."""
        playback, seconds = self.playback, MOVE_SECONDS / self.playback.speed
        replay, count = playback.replay, max(1, round(SHORTEST_FRAME / seconds))
        self._move_at, had_differed = self.app.now + seconds * count, replay.differs_at is not None
        for _ in range(count):
            happened = playback.step()
            self._show(happened)
            if replay.is_over or (replay.differs_at is not None and not had_differed):
                self._move_at = NEVER
                return

    def on_key(self, key: Key) -> None:
        playback, tenth = self.playback, max(1, self.playback.length // 10)
        once: dict[str, Action] = {
            **dict.fromkeys(CONFIRM_KEYS, self.toggle),
            "HOME": partial(self.jump_to, 0),
            "END": partial(self.jump_to, playback.length),
            "TAB": self.jump_to_difference,
            "ESCAPE": self.back,
        }
        repeating: dict[str, Action] = {
            "left": partial(self.jump_by, -1),
            "right": self.step,
            "up": partial(playback.change_speed, 1),
            "down": partial(playback.change_speed, -1),
            "PAGEUP": partial(self.jump_by, -tenth),
            "PAGEDOWN": partial(self.jump_by, tenth),
        }
        if action := repeating.get(key.direction or key.name) or (not key.is_repeat and once.get(key.name)):
            action()
            self.repaint()

    def on_pointer(self, point: Point) -> None:
        spot = self.spot_at(point)
        self.set_focus(spot.key if spot else None)
        if self._is_dragging:
            self.jump_to(round((point[0] - self.track.x) / self.track.width * self.playback.length))
            self.repaint()

    def on_press(self, point: Point, is_secondary: bool) -> None:
        spot = self.spot_at(point)
        self._is_dragging = not is_secondary and spot is not None and spot.key == "track"
        super().on_press(point, is_secondary)

    def on_release(self, point: Point) -> None:
        self._is_dragging = False
        super().on_release(point)

    def on_wheel(self, point: Point, steps: int) -> None:
        self.jump_by(steps)
        self.repaint()

    def settle_focus(self, ui: Ui) -> bool:
        """Every control has a key of its own, so only the mouse gives the focus."""
        return False

    def beneath(self) -> list[Canvas]:
        self.board.viewport = layout.places_of(self.app.bounds).board.scaled(self.app.scale)
        return self.board.canvases()

    def paint(self, ui: Ui) -> None:
        layout.paint(ui, self)
