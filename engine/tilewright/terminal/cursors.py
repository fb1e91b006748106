"""What keys steer: a cursor, and the kinds that point at the board's squares."""

from collections.abc import Sequence

from tilewright.coordinates import Square
from tilewright.session.menu_commands import Navigable
from tilewright.view.scene import AreaView


class Cursor(Navigable):
    def __init__(self, x: int = 0, y: int = 0) -> None:
        self.x, self.y = x, y
        self.is_confirmed: bool | None = None

    def navigate(self, dx: int, dy: int) -> None:
        self.x, self.y = self.x + dx, self.y + dy

    def confirm(self) -> None:
        self.is_confirmed = True

    def back(self) -> None:
        self.is_confirmed = False


class Sights(Cursor):
    """It goes from one of some squares to another."""

    def __init__(self, squares: Sequence[Square]) -> None:
        super().__init__(*squares[0])
        self._squares, self._index = squares, 0

    def focus_next(self, step: int) -> None:
        self._index = (self._index + step) % len(self._squares)
        self.x, self.y = self._squares[self._index]

    def navigate(self, dx: int, dy: int) -> None:
        """To the nearest that way, with those straight ahead before those to the side."""
        ahead = [
            (abs((x - self.x) * dy - (y - self.y) * dx), advance, index)
            for index, (x, y) in enumerate(self._squares)
            if (advance := (x - self.x) * dx + (y - self.y) * dy) > 0
        ]
        if ahead:
            self.focus_next(min(ahead)[2] - self._index)


class Gaze(Sights):
    """It also steps onto any other square."""

    def __init__(self, squares: Sequence[Square], area: AreaView) -> None:
        super().__init__(squares)
        self._area = area

    def navigate(self, dx: int, dy: int) -> None:
        self.x = max(0, min(self.x + dx, self._area.width - 1))
        self.y = max(0, min(self.y + dy, self._area.height - 1))
