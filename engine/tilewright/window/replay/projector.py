"""Runs a replay in time, and keeps its board up with it."""

from tilewright.rules import events
from tilewright.window.app import App
from tilewright.window.board.view import BoardView
from tilewright.window.pane import NEVER
from tilewright.window.replay.playback import MOVE_SECONDS, Playback
from tilewright.window.toolkit.geometry import Rect

OPENING_SECONDS = 0.6
SHORTEST_FRAME = 1 / 30
"""Moves that come quicker than this are shown several at a time."""


class Projector:
    def __init__(self, app: App, playback: Playback) -> None:
        self.app, self.playback = app, playback
        self.first_turn = playback.replay.game.turn
        self.scene = playback.replay.game.scene()
        self.board = BoardView(app, self.scene)
        self.fresh_messages = 0
        self.track = Rect(0, 0, 1, 1)
        """Where the progress bar was painted."""
        self._move_at = app.now + OPENING_SECONDS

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
        self.app.repaint()

    def update(self) -> float:
        playback, now = self.playback, self.app.now
        if playback.is_jumping:
            playback.work_on_jump()
            if not playback.is_jumping:
                self.scene, self.fresh_messages = playback.replay.game.scene(), 0
                self.board = BoardView(self.app, self.scene)
                self.app.repaint()
        elif now >= self._move_at:
            self._play_on()
        if playback.is_scouting and not playback.is_jumping:
            playback.look_ahead()
            if not playback.is_scouting:
                self.app.repaint()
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
