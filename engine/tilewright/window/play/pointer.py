"""Pointing at squares and slots, with the mouse or with the keys: looking, aiming, swiping and dragging."""

from typing import TYPE_CHECKING

from tilewright.coordinates import Square
from tilewright.rules.moves.notation import STEPS
from tilewright.window.play.inventory import Cell, item_in
from tilewright.window.toolkit.geometry import Point
from tilewright.window.toolkit.screen import CONFIRM_KEYS, Key

if TYPE_CHECKING:
    from tilewright.window.play.screen import PlayScreen

SWIPE_LENGTH = 14
DRAG_LENGTH = 5


class Pointing:
    def __init__(self, play: "PlayScreen") -> None:
        self._play = play
        self.hovered: Square | None = None
        self.pinned: Square | Cell | None = None
        """What was last clicked on. It is described until the next move."""
        self.cursor: Square | None = None
        """Where the keys are, while they are looking around."""
        self._aim: Square | None = None
        self._pressed_at: Point | None = None
        self._pressed_cell: Cell | None = None

    @property
    def aim(self) -> Square | None:
        """The chosen target; otherwise the nearest, foes first."""
        scene = self._play.scene
        foes = {(one.x, one.y) for one in scene.entities if one.is_hostile}

        def order(square: Square) -> tuple[bool, bool, int]:
            distance = abs(square[0] - scene.player.x) + abs(square[1] - scene.player.y)
            return square != self._aim, square not in foes, distance

        return min(scene.targets, key=order, default=None)

    def aim_at_next(self, step: int) -> None:
        targets, aim = self._play.scene.targets, self.aim
        if aim:
            self._aim = self.pinned = targets[(targets.index(aim) + step) % len(targets)]

    def forget(self) -> None:
        self.hovered = self.pinned = None
        if self.cursor and not self._is_on_board(self.cursor):
            self.cursor = None

    def _is_on_board(self, square: Square) -> bool:
        area = self._play.scene.area
        return 0 <= square[0] < area.width and 0 <= square[1] < area.height

    def cell_at(self, point: Point) -> Cell | None:
        spot = self._play.spot_at(point)
        cell: Cell | None = (
            spot.key[1] if spot and isinstance(spot.key, tuple) and spot.key[0] == "cell" else None
        )
        return cell

    def on_key(self, key: Key) -> None:
        """While looking around."""
        assert self.cursor
        if key.direction:
            moved = (self.cursor[0] + STEPS[key.direction][0], self.cursor[1] + STEPS[key.direction][1])
            self.cursor = moved if self._is_on_board(moved) else self.cursor
        elif not key.is_repeat and (key.name in CONFIRM_KEYS or key.action == "fire"):
            square, self.cursor = self.cursor, None
            self.choose(square)
        elif not key.is_repeat and (key.name == "ESCAPE" or key.action == "look"):
            self.cursor = None

    def choose(self, square: Square) -> None:
        play, scene = self._play, self._play.scene
        way = (square[0] - scene.player.x, square[1] - scene.player.y)
        step = next((move for move, delta in STEPS.items() if delta == way), None)
        if square in scene.targets:
            play.act(f"use@{square[0]},{square[1]}")
        elif any((pile.x, pile.y) == square for pile in scene.containers):
            play.open_container(square)
        elif step:
            play.pilot.step(step)
        elif self._is_on_board(square):
            self.pinned = square
            is_foe = any((one.x, one.y) == square and one.is_hostile for one in scene.entities)
            if way != (0, 0) and not is_foe:
                play.pilot.walk_to(square)

    def on_pointer(self, point: Point) -> None:
        play, pack = self._play, self._play.pack
        square = play.board.square_at(point)
        hovered = square if play.places.board.contains(point) and self._is_on_board(square) else None
        if hovered != self.hovered:
            self.hovered = hovered
            play.repaint()
        if self._pressed_at is None:
            return
        dx, dy = point[0] - self._pressed_at[0], point[1] - self._pressed_at[1]
        if self._pressed_cell is not None:
            if pack.pointer or max(abs(dx), abs(dy)) >= DRAG_LENGTH:
                pack.carried, pack.pointer = self._pressed_cell, point
                play.repaint()
        elif max(abs(dx), abs(dy)) >= SWIPE_LENGTH:
            self._pressed_at = None
            play.pilot.step(
                ("right" if dx > 0 else "left") if abs(dx) > abs(dy) else ("down" if dy > 0 else "up")
            )
            play.repaint()

    def on_press(self, point: Point, is_secondary: bool) -> None:
        play, cell = self._play, self.cell_at(point)
        self.cursor = play.pack.cursor = play.pack.carried = play.pack.pointer = None
        self._pressed_at = self._pressed_cell = None
        if is_secondary:
            self.pinned = self.hovered or cell
        elif cell is not None and play.scene.can_use_items and item_in(play.scene, cell):
            self._pressed_at, self._pressed_cell = point, cell
        elif play.places.board.contains(point) and play.spot_at(point) is None:
            self._pressed_at = point

    def on_release(self, point: Point) -> bool:
        """Returns whether it was the end of a drag, or a click on the board."""
        self.on_pointer(point)
        play, pack, pressed_at, source = self._play, self._play.pack, self._pressed_at, self._pressed_cell
        self._pressed_at = self._pressed_cell = None
        if pack.pointer and source is not None:
            target, pack.carried, pack.pointer = self.cell_at(point), None, None
            if target is not None:
                pack.put(source, target)
            elif play.places.board.contains(point):
                pack.use(source, "drop")
            return True
        if pressed_at and source is None:
            self.choose(play.board.square_at(pressed_at))
            return True
        return False
