"""The moves that a player means by choosing slots and targets."""

from collections.abc import Sequence

from tilewright.coordinates import Box, Square
from tilewright.rules import events
from tilewright.session.ports import Controller
from tilewright.view.scene import ItemView, Scene

Cell = int | str
"""A slot's number, or an equipment slot's name."""


def item_in(scene: Scene, cell: Cell) -> ItemView | None:
    return scene.equipment.get(cell) if isinstance(cell, str) else scene.inventory[cell - 1]


class Hands:
    def __init__(self, session: Controller) -> None:
        self._session = session
        self._quarry: int | None = None
        """The id of the foe that was last hit or aimed at."""

    def by_preference(self, targets: tuple[Square, ...]) -> list[Square]:
        """The foe last hit or aimed at, wherever it has gone; then other foes; the nearest first."""
        scene = self._session.scene
        around = scene.entities.within(Box.holding(targets)) if targets else ()
        ranks = {at: one.id != self._quarry for one in around if one.is_hostile for at in one.squares}
        return sorted(
            targets,
            key=lambda at: (ranks.get(at, 2), scene.compass.distance(scene.player.way_to(*at), (0, 0))),
        )

    def aim_at(self, square: Square) -> bool:
        """Returns whether a foe is there, to keep the aim on."""
        foes = [one.id for one in self._session.scene.entities_on(*square) if one.is_hostile]
        self._quarry = foes[0] if foes else self._quarry
        return bool(foes)

    def note(self, happened: Sequence[events.Event]) -> None:
        """Call while the scene is still the one before these events."""
        for event in happened:
            if isinstance(event, events.Attacked) and event.entity.id == self._session.scene.player.id:
                self.aim_at((event.x, event.y))

    def select(self, number: int) -> None:
        """Selecting a consumable, or something to wear, a second time uses it."""
        scene = self._session.scene
        if not 1 <= number <= len(scene.inventory):
            return
        item = item_in(scene, number)
        if number != scene.selected:
            self._session.act(f"select:{number}")
        elif item and (item.is_consumable or item.slot):
            self._session.act("use")

    def select_next(self, step: int) -> None:
        scene = self._session.scene
        self._session.act(f"select:{(scene.selected - 1 + step) % len(scene.inventory) + 1}")

    def use(self, cell: Cell, move: str = "use") -> None:
        """`use` or `drop` what is in a cell, and keep hold of the weapon. What is worn is taken off."""
        before = self._session.scene.selected
        if isinstance(cell, str):
            self._session.act(f"unequip:{cell}")
        elif cell == before:
            self._session.act(move)
        elif "select" in self._session.game.definition.forbid:
            # The rules say why not. Going on would use what is in hand.
            self._session.act(f"select:{cell}")
        else:
            self._session.act(f"select:{cell}", move, then=f"select:{before}")

    def put(self, source: Cell, target: Cell) -> bool:
        """Returns False if it does not go there."""
        session, item = self._session, item_in(self._session.scene, source)
        if item is None or source == target:
            return True
        if isinstance(target, str):
            if item.slot == target:
                self.use(source)
            return item.slot == target
        if isinstance(source, int):
            verb = "merge" if (source, target) in session.scene.merges else "swap"
            follow = [f"select:{target}"] if source == session.scene.selected else []
            session.act(f"{verb}:{source}:{target}", *follow)
        else:
            self.use(source)
            landed = [n for n, one in enumerate(session.scene.inventory, 1) if one and one.id == item.id]
            if landed and item_in(session.scene, target) is None:
                session.act(f"swap:{landed[0]}:{target}")
        return True
