"""A game as it lies in the window: where its parts are, and its board."""

from collections.abc import Sequence
from typing import NamedTuple

from tilewright.coordinates import Square
from tilewright.rules import events
from tilewright.session.controller import Session
from tilewright.view.scene import Scene
from tilewright.window.app import App
from tilewright.window.board.view import BoardView
from tilewright.window.pane import NEVER
from tilewright.window.play.inventory import cell_side
from tilewright.window.play.sidebar import sidebar_width
from tilewright.window.toolkit.geometry import Rect

REFUSAL_SECONDS = 0.5
SETTLING_SECONDS = 0.13
"""Dangers are sought only after this, so that seeking them does not make a step judder."""
PAR_SECONDS = 0.004
"""Of each frame, while the par is sought."""
_SMALLEST_CELL = 21


class Places(NamedTuple):
    top: Rect
    board: Rect
    side: Rect
    inventory: Rect


def places_of(bounds: Rect, scene: Scene) -> Places:
    room = bounds.inset(2)
    side, main = room.cut_right(sidebar_width(bounds), 2)
    inventory = main._replace(height=0)
    if scene.inventory or scene.equipment:
        if cell_side(scene, main.width) >= _SMALLEST_CELL:
            inventory, main = main.cut_bottom(cell_side(scene, main.width) + 8, 1)
        else:
            inventory, rest = room.cut_bottom(cell_side(scene, room.width) + 8, 1)
            side, main = rest.cut_right(side.width, 2)
    top, board = main.cut_top(20, 1)
    return Places(top.inset(2, 0), board.inset(2), side, inventory)


class Tabletop:
    def __init__(self, app: App, session: Session) -> None:
        self.app, self.session = app, session
        self.board = BoardView(app, session.scene)
        self.fresh_messages = len(session.scene.log[-3:])
        self.refused: Square | None = None
        self._refused_until = NEVER
        self._settled_at = app.now
        self._placed: tuple[Rect, Scene, Places] | None = None

    @property
    def places(self) -> Places:
        """Kept, since every frame asks."""
        bounds, scene = self.app.bounds, self.session.scene
        if self._placed is None or self._placed[0] != bounds or self._placed[1] is not scene:
            self._placed = bounds, scene, places_of(bounds, scene)
        return self._placed[2]

    @property
    def middle(self) -> float:
        return self.places.board.centre[0] // 1

    def fit_board(self) -> None:
        self.board.viewport = self.places.board.scaled(self.app.scale)

    def place_of(self, square: Square | None = None) -> Rect:
        """In the interface's units. By default, the player's."""
        self.fit_board()
        player = self.session.scene.player
        rect = self.board.layout.rect_of(square or (player.x, player.y))
        if square is None:
            rect = rect._replace(width=rect.width * player.size[0], height=rect.height * player.size[1])
        return Rect(*(value / self.app.scale for value in rect))

    def show(self, happened: Sequence[events.Event]) -> None:
        is_animated = self.session.scene.turn > self.board.scene.turn and not self.app.settings.reduced_motion
        self._settled_at, self.refused = self.app.now + SETTLING_SECONDS * is_animated, None
        self.board.show(self.session.scene, happened)
        said = sum(isinstance(event, events.Said | events.Refused) and bool(event.text) for event in happened)
        if said or not all(isinstance(event, events.Selected) for event in happened):
            self.fresh_messages = said

    def mark_refusal(self, square: Square) -> None:
        self.refused, self._refused_until = square, self.app.now + REFUSAL_SECONDS

    def keep_up(self) -> float:
        """What goes on even while a panel is open. Returns the seconds until it wants calling again."""
        app, pilot = self.app, self.session.pilot
        self.session.keeper.keep_up()
        if app.now >= self._refused_until:
            self.refused, self._refused_until, app.needs_drawing = None, NEVER, True
        weigh_in = self._settled_at - app.now
        if weigh_in <= 0:
            had_dangers = bool(pilot.dangers)
            weigh_in = NEVER if pilot.weigh() else 0
            app.needs_drawing |= bool(pilot.dangers) != had_dangers
        seek_in = self.session.seek_par(PAR_SECONDS)
        return min(self.board.update(), weigh_in, seek_in, self._refused_until - app.now)
