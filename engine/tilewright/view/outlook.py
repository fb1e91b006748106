"""What the player sees at one moment, worked out no further from them than anyone asks."""

from tilewright.coordinates import Box, footprint
from tilewright.rules.play import Play
from tilewright.rules.space import sight
from tilewright.view.scene import is_small
from tilewright.world.things import Entity

_NEAR = (30, 20)
_SPARE = 16
"""Asked about a square beyond what it knows, it works out this many more all round."""


class Outlook:
    def __init__(self, play: Play) -> None:
        self._play, player = play, play.world.player
        area = self.area = player.area
        self.has_vision = sight.has_vision(play, area)
        self.hides = self.has_vision or area.sight is not None
        self.memory = area.memory
        self.whole = Box.of(area)
        self.near = self.whole if is_small(area) else Box.around(area, player.x, player.y, *_NEAR)
        self._known = self.near
        self._visible = self._look() if self.hides else bytearray()

    def _look(self) -> bytearray:
        return sight.visible_to(self._play, self._play.world.player, self._known, is_blocked=self.has_vision)

    @property
    def is_current(self) -> bool:
        """False once the player has left, while the area may still be sliding off the screen."""
        return self._play.world.area is self.area

    def visible_in(self, box: Box) -> bytearray:
        """By index, where it `hides` anything."""
        if not self._known.covers(box) and self.is_current:
            self._known = Box.holding((*self._known.corners, *box.grown(_SPARE, self.area).corners))
            self._visible = self._look()
        return self._visible

    def shows(self, x: int, y: int) -> bool:
        if not self.area.contains(x, y):
            return False
        if not self.hides:
            return True
        visible = self._visible if self._known.holds(x, y) else self.visible_in(Box.of_square(x, y))
        return bool(visible[y * self.area.width + x])

    def shows_entity(self, entity: Entity) -> bool:
        width = self.area.width
        return not self.hides or any(
            self.shows(index % width, index // width) for index in footprint(self.area, entity)
        )
