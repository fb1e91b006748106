"""What a preview may go by, where vision hides things from the player."""

from tilewright.coordinates import Box, footprint
from tilewright.rules import events
from tilewright.rules.play import Play
from tilewright.rules.space import sight
from tilewright.search.crowds import actors_that_matter
from tilewright.world.things import Entity, Tile


class Knowledge:
    """As it is before a move is tried. Without vision, everything is known."""

    def __init__(self, play: Play) -> None:
        world = play.world
        area = self._area = world.area
        self._visible = None
        self.absent: frozenset[int] = frozenset()
        """The ids of the hidden things that might otherwise act."""
        if sight.has_vision(play, area):
            self._visible = sight.visible_to(play, world.player, Box.of(area))
            things = (*area.entities, *(world.by_id(timer.thing) for timer in world.timers))
            self.absent = frozenset(one.id for one in things if one and self._hides(one))
        self.actors = actors_that_matter(play, self.absent)

    def _hides(self, thing: object) -> bool:
        """An attack that is announced on a square in sight is no secret, wherever it comes from."""
        if isinstance(thing, Tile):
            return not self.shows(thing.area, thing.x, thing.y)
        if not isinstance(thing, Entity) or self._visible is None:
            return False
        marked = thing.intent.squares if thing.intent else ()
        return thing.area is not self._area or not (
            any(self._visible[index] for index in footprint(self._area, thing))
            or any(self.shows(self._area, x, y) for x, y in marked)
        )

    def shows(self, area: object, x: int, y: int) -> bool:
        return self._visible is None or (area is self._area and bool(self._visible[y * self._area.width + x]))

    def foresees(self, harm: events.Damaged | events.Died) -> bool:
        """Whether the player could know of it: neither its source nor the square is hidden."""
        source = harm.source
        if self._visible is None:
            return True
        is_hidden = source and (
            source.id in self.absent or (isinstance(source, Tile) and self._hides(source))
        )
        return (
            not is_hidden and self._area.contains(harm.x, harm.y) and self.shows(self._area, harm.x, harm.y)
        )
