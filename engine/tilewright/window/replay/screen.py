"""The screen on which a replay is watched. It has no session, so it can write neither a save nor a record."""

from collections.abc import Callable
from pathlib import Path

from tilewright.errors import Error
from tilewright.game import Game
from tilewright.mods.text import Text
from tilewright.search.replay import Replay
from tilewright.window.app import App
from tilewright.window.dialogs import Dialog
from tilewright.window.pane import Pane
from tilewright.window.replay import layout
from tilewright.window.replay.playback import Playback
from tilewright.window.replay.projector import Projector
from tilewright.window.screen import MouseScreen
from tilewright.window.toolkit.canvas import Canvas
from tilewright.window.toolkit.geometry import Point
from tilewright.window.toolkit.ui import Ui


def replay_of_save(app: App, path: Path) -> Pane:
    return _screen_for(app, lambda: Replay.load(app.content, path))


def replay_of_game(app: App, game: Game) -> Pane:
    return _screen_for(app, lambda: Replay.of(game))


def _screen_for(app: App, make: Callable[[], Replay]) -> Pane:
    try:
        playback = Playback(make())
    except Error as error:
        return Dialog(app, Text("This replay will not open"), str(error).splitlines(), is_bad=True)
    if playback.length:
        return ReplayScreen(app, playback)
    why = Text("A recording starts anew after a reload, a console edit or a change of mods.")
    return Dialog(app, Text("No moves to watch"), [why] if playback.replay.game.turn else [])


class ReplayScreen(MouseScreen):
    def __init__(self, app: App, playback: Playback) -> None:
        super().__init__(app)
        self.playback, self.projector = playback, Projector(app, playback)
        self._is_dragging = False

    @property
    def music(self) -> str:
        return self.projector.scene.music or ""

    def update(self) -> float:
        return self.projector.update()

    def confirm(self) -> None:
        self.projector.toggle()

    def navigate(self, dx: int, dy: int) -> None:
        if dx > 0:
            self.projector.step()
        elif dx:
            self.projector.jump_by(dx)
        else:
            self.playback.change_speed(-dy)

    def turn_page(self, step: int) -> None:
        self.projector.jump_by(step * max(1, self.playback.length // 10))

    def go_to_end(self, step: int) -> None:
        self.projector.jump_to(step * self.playback.length)

    def focus_next(self, step: int) -> None:
        self.projector.jump_to_difference()

    def on_pointer(self, point: Point) -> None:
        super().on_pointer(point)
        if self._is_dragging:
            self.projector.jump_to(
                round((point[0] - self.projector.track.x) / self.projector.track.width * self.playback.length)
            )
            self.repaint()

    def on_press(self, point: Point, is_secondary: bool) -> None:
        spot = self.spot_at(point)
        self._is_dragging = not is_secondary and spot is not None and spot.key == "track"
        super().on_press(point, is_secondary)

    def on_release(self, point: Point) -> None:
        self._is_dragging = False
        super().on_release(point)

    def on_wheel(self, point: Point, steps: int) -> None:
        self.projector.jump_by(steps)
        self.repaint()

    def beneath(self) -> list[Canvas]:
        self.projector.board.viewport = layout.places_of(self.app.bounds).board.scaled(self.app.scale)
        return self.projector.board.canvases()

    def paint(self, ui: Ui) -> None:
        layout.paint(ui, self.projector, self.back)
