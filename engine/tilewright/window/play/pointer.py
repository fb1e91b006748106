"""Pointing at squares and slots, with the mouse or with the keys: looking, aiming, swiping and dragging."""

from tilewright.coordinates import Box, Direction, Square
from tilewright.session.commands import Offer
from tilewright.session.game_commands import GAME
from tilewright.session.hands import Cell, item_in
from tilewright.session.menu_commands import Navigable, diagonal_offers, menu_offers
from tilewright.window.play.aim import Aim
from tilewright.window.play.inventory import InventoryBox
from tilewright.window.play.panels import ContainerPanel
from tilewright.window.play.tabletop import Tabletop
from tilewright.window.screen import Screen
from tilewright.window.toolkit.geometry import Point

SWIPE_LENGTH = 14
DRAG_LENGTH = 5


class Pointer(Navigable):
    def __init__(self, screen: Screen, table: Tabletop, inventory: InventoryBox) -> None:
        self._screen, self._table, self._inventory, self._session = screen, table, inventory, table.session
        self.action_aim = Aim(table.session)
        self.hovered: Square | None = None
        self.pinned: Square | None = None
        """What was last clicked on. It is described until the next move."""
        self.cursor: Square | None = None
        """Where the keys are, while they are looking around."""
        self._aim: Square | None = None
        self._is_on_foe = False
        self._pressed_at: Point | None = None
        self._pressed_cell: Cell | None = None

    @property
    def aim(self) -> Square | None:
        """The chosen target; otherwise the one that the player most likely means."""
        if self.action_aim.action:
            return self.action_aim.square
        targets = self._session.scene.targets
        return (
            self._aim
            if self._aim in targets
            else next(iter(self._session.hands.by_preference(targets)), None)
        )

    def aim_at_next(self, step: int) -> None:
        targets, aim = self._session.scene.targets, self.aim
        if aim:
            self._aim = self.pinned = targets[(targets.index(aim) + step) % len(targets)]
            self._is_on_foe = self._session.hands.aim_at(self._aim)

    def forget(self) -> None:
        self.hovered = self.pinned = None
        # A foe is followed, and a square is kept.
        self._aim = None if self._is_on_foe else self._aim
        self._inventory.forget()
        self.action_aim.forget()
        if isinstance(self._pressed_cell, str) and self._pressed_cell not in self._session.scene.equipment:
            self._pressed_at = self._pressed_cell = None
        if self.cursor and not self._is_on_board(self.cursor):
            self.cursor = None

    def _is_on_board(self, square: Square) -> bool:
        return Box.of(self._session.scene.area).holds(*square)

    def cell_at(self, point: Point) -> Cell | None:
        spot = self._screen.spot_at(point)
        cell: Cell | None = (
            spot.key[1] if spot and isinstance(spot.key, tuple) and spot.key[0] == "cell" else None
        )
        return cell

    def offers(self) -> list[Offer]:
        """While looking around."""
        steps = [*diagonal_offers(self, self._session.scene.steps), *menu_offers(self)]
        return [*steps, GAME["fire"].doing(self.confirm), GAME["look"].doing(self.back)]

    def navigate(self, dx: int, dy: int) -> None:
        if self.cursor and self._is_on_board(moved := (self.cursor[0] + dx, self.cursor[1] + dy)):
            self.cursor = moved

    def confirm(self) -> None:
        square, self.cursor = self.cursor, None
        if square:
            self.choose(square)

    def back(self) -> None:
        self.cursor = None

    def choose(self, square: Square) -> None:
        scene = self._session.scene
        way = scene.player.way_to(*square)
        step = None if self._is_squeeze(square, way) else scene.compass.step_named(way)
        if self.action_aim.action:
            self.action_aim.choose(square)
        elif square in scene.targets:
            self._session.pilot.step(f"use@{square[0]},{square[1]}")
        elif any((pile.x, pile.y) == square for pile in scene.containers):
            self._table.app.open(ContainerPanel(self._table, square))
        elif step:
            self._session.pilot.step(step)
        elif self._is_on_board(square):
            self.pinned = square
            is_foe = any(one.is_hostile and one.is_solid for one in scene.entities_on(*square))
            if way != (0, 0) and not is_foe:
                self._session.pilot.walk_to(square)
        else:
            self._session.pilot.walk_to(square)

    def _is_squeeze(self, square: Square, way: Direction) -> bool:
        """A click on the far side of two walls that meet at a corner asks for the way round."""
        (x, y), (dx, dy), squares = square, way, self._session.scene.squares
        if not (abs(dx) == abs(dy) == 1 and self._is_on_board(square)):
            return False
        return squares[y][x].is_walkable and not (
            squares[y - dy][x].is_walkable or squares[y][x - dx].is_walkable
        )

    def on_pointer(self, point: Point) -> None:
        box = self._inventory
        square = self._table.board.square_at(point)
        hovered = square if self._table.places.board.contains(point) and self._is_on_board(square) else None
        if hovered != self.hovered:
            self.hovered = hovered
            self.action_aim.point_at(hovered)
            self._screen.repaint()
        if self._pressed_at is None:
            return
        dx, dy = point[0] - self._pressed_at[0], point[1] - self._pressed_at[1]
        if self._pressed_cell is not None:
            if box.pointer or max(abs(dx), abs(dy)) >= DRAG_LENGTH:
                box.carried, box.pointer = self._pressed_cell, point
                self._screen.repaint()
        elif max(abs(dx), abs(dy)) >= SWIPE_LENGTH and not self.action_aim.action:
            self._pressed_at = None
            compass = self._session.scene.compass
            # Turned over, so that a swipe midway between two of four ways goes up or down.
            down, across = compass.heading(dy, dx)
            self._session.pilot.step(str(compass.step_named((across, down))))
            self._screen.repaint()

    def on_press(self, point: Point, is_secondary: bool) -> None:
        cell = self.cell_at(point)
        self.cursor = self._inventory.cursor = self._inventory.carried = self._inventory.pointer = None
        self._pressed_at = self._pressed_cell = None
        if is_secondary and self.action_aim.action:
            self.action_aim.back()
        elif is_secondary:
            self.pinned, self._inventory.pinned = self.hovered, cell
        elif cell is not None and self._session.scene.can_use_items and item_in(self._session.scene, cell):
            self._pressed_at, self._pressed_cell = point, cell
        elif self._table.places.board.inset(-3).contains(point) and self._screen.spot_at(point) is None:
            self._pressed_at = point

    def on_release(self, point: Point) -> bool:
        """Returns whether it was the end of a drag, or a click on the board."""
        self.on_pointer(point)
        box, pressed_at, source = self._inventory, self._pressed_at, self._pressed_cell
        self._pressed_at = self._pressed_cell = None
        if box.pointer and source is not None:
            target, box.carried, box.pointer = self.cell_at(point), None, None
            if target is not None:
                box.put(source, target)
            elif self._table.places.board.contains(point):
                self._session.hands.use(source, "drop")
            return True
        if pressed_at and source is None:
            self.choose(self._table.board.square_at(pressed_at))
            return True
        return False
