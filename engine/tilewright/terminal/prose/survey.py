"""What there is to tell of around the player. It reads only the scene, so it knows nothing that is hidden."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from tilewright.coordinates import STEPS, Box, Square
from tilewright.mods.catalog import Catalog
from tilewright.mods.text import Text
from tilewright.terminal.prose import bearings
from tilewright.view.scene import EntityView, ItemView, Scene, SquareView

REACH = 40
"""Squares each way. A large area is not surveyed whole."""
_RARE = 4
"""A scripted tile is worth naming if there are no more of it than this. Otherwise it is terrain."""


class Landmark(NamedTuple):
    kind: Literal["foe", "entity", "item", "feature", "terrain"]
    name: Text | str
    square: Square
    """The nearest of its own."""
    entity: EntityView | None = None
    is_remembered: bool = False


def stack_name(item: ItemView) -> Text | str:
    name = item.look.name
    return name if item.count == 1 else Text.of("{item} times {n}", item=name, n=item.count)


class Survey:
    def __init__(self, scene: Scene, catalog: Catalog, reach: int = REACH) -> None:
        self.scene, self._tiles = scene, catalog.tile
        self.box = Box.holding(scene.player.squares).grown(reach, scene.area)

    def known(self, x: int, y: int) -> SquareView | None:
        view = self.scene.squares[y][x] if Box.of(self.scene.area).holds(x, y) else None
        return view if view and view.is_known else None

    def where(self, square: Square) -> Text:
        return bearings.bearing(self.scene.player.way_to(*square))

    def steps_to(self, square: Square) -> int:
        return bearings.distance(self.scene, square)[0]

    def nearest_first(self, squares: Iterator[Square] | list[Square] | set[Square]) -> list[Square]:
        return sorted(squares, key=lambda square: (bearings.distance(self.scene, square), square))

    @cached_property
    def _views(self) -> dict[Square, SquareView]:
        box = self.box
        return {(x, y): view for y in box.rows for x in box.columns if (view := self.known(x, y))}

    def landmark_of(self, entity: EntityView) -> Landmark:
        square = self.nearest_first(entity.squares)[0]
        return Landmark("foe" if entity.is_hostile else "entity", entity.look.name, square, entity)

    @cached_property
    def landmarks(self) -> list[Landmark]:
        """Nearest first. Of each kind of terrain there is only the nearest square."""
        found = [self.landmark_of(one) for one in self.scene.entities.within(self.box)]
        for pile in self.scene.piles.within(self.box):
            found += [Landmark("item", stack_name(item), (pile.x, pile.y)) for item in pile.items]
        by_name: dict[str, list[Square]] = {}
        for square, view in self._views.items():
            if view.item:
                found.append(Landmark("item", view.item.name, square, is_remembered=True))
            if view.is_link:
                found.append(Landmark("feature", view.look.name, square, is_remembered=view.is_remembered))
            else:
                by_name.setdefault(view.look.name, []).append(square)
        for name, squares in by_name.items():
            # By name, so that a secret door that passes for a wall stays a wall.
            if self._are_features(squares):
                found += [
                    Landmark("feature", name, at, is_remembered=self._views[at].is_remembered)
                    for at in squares
                ]
            else:
                nearest = min(squares, key=lambda at: bearings.distance(self.scene, at))
                found.append(Landmark("terrain", name, nearest))
        return sorted(found, key=lambda one: bearings.distance(self.scene, one.square))

    def _are_features(self, squares: list[Square]) -> bool:
        tiles = [self._tiles[type] for type in {self._views[square].look.type for square in squares}]
        return all(
            tile.container or tile.opens or (tile.script and not tile.hazard and len(squares) <= _RARE)
            for tile in tiles
        )

    def told(self, landmark: Landmark) -> Text:
        notes: list[Text | str] = []
        if one := landmark.entity:
            notes += [Text("ally")] * one.is_ally
            if one.size != (1, 1):
                notes.append(Text.of("{across} by {down}", across=one.size[0], down=one.size[1]))
            if one.is_hostile and (one.max_hp or 0) > 1:
                notes.append(Text.of("health {n}", n=one.hp))
            notes += [status.look.name for status in one.statuses]
        elif landmark.is_remembered:
            notes.append(Text("out of sight"))
        return bearings.sentence(landmark.name, self.where(landmark.square), *notes)

    @property
    def marked(self) -> list[Square]:
        return self.nearest_first({(m.x, m.y) for m in self.scene.marks.within(self.box) if m.is_danger})

    @property
    def hazards(self) -> list[Landmark]:
        squares = self.nearest_first([at for at, view in self._views.items() if view.is_hazard])
        return [Landmark("terrain", self._views[at].look.name, at) for at in squares]

    def ways_over(self, move: str) -> list[Square]:
        """The squares from which that step may lead to another area."""
        edge = bearings.edge_squares(self.scene, move) if self.scene.area.is_generated_world else []
        return [square for square in edge if (view := self.known(*square)) and view.is_walkable]

    @property
    def exits(self) -> list[str]:
        return [move for move in STEPS if self.ways_over(move)]

    def top_of(self, x: int, y: int) -> Text | str:
        """The name of what one would meet there."""
        scene, view = self.scene, self.known(x, y)
        others = [one.look.name for one in scene.entities_on(x, y) if one is not scene.player]
        if others or view:
            lying = [stack_name(pile.items[0]) for pile in scene.piles.at(x, y)]
            return (others or lying or [view.look.name if view else ""])[0]
        return Text("unseen") if Box.of(scene.area).holds(x, y) else Text("the edge")

    def clear_run(self, move: str) -> tuple[int, Text | str]:
        """How many plain steps lead that way, and what ends them."""
        scene, (dx, dy) = self.scene, self.scene.steps[move]
        own = scene.player.squares
        for count in range(REACH):
            ahead = [(x + dx * (count + 1), y + dy * (count + 1)) for x, y in own]
            for square in (square for square in ahead if square not in own):
                if not self._is_clear(*square):
                    return count, self.top_of(*square)
            sides = [(x - dx, y) for x, y in ahead], [(x, y - dy) for x, y in ahead]
            if dx and dy and not any(all(self._has_footing(*at) for at in side) for side in sides):
                return count, Text("too narrow a gap")
        return REACH, Text("more")

    def turnings(self, move: str, length: int) -> Iterator[tuple[int, str]]:
        """Along a clear run: after how many steps a way to one side begins, and which."""
        player, (dx, dy) = self.scene.player, self.scene.steps[move]
        sides = [side for side, (u, v) in STEPS.items() if u * dx + v * dy == 0]

        def is_open(count: int, side: str) -> bool:
            return all(self._is_clear(x + dx * count, y + dy * count) for x, y in player.ahead(STEPS[side]))

        for count in range(1, length + 1):
            yield from (
                (count, side) for side in sides if is_open(count, side) and not is_open(count - 1, side)
            )

    def _has_footing(self, x: int, y: int) -> bool:
        return bool((view := self.known(x, y)) and view.is_walkable)

    def _is_clear(self, x: int, y: int) -> bool:
        view = self.known(x, y)
        is_plain = view is not None and view.is_walkable and not (view.is_hazard or view.is_link)
        return is_plain and not any(one.is_solid for one in self.scene.entities.at(x, y))
