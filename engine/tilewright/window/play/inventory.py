"""The inventory box: equipment and slots, and moving things between them by mouse or keys."""

from functools import partial

from tilewright.mods.text import Text
from tilewright.session.commands import Command, Commands, Offer
from tilewright.session.controller import Session
from tilewright.session.game_commands import GAME, SLOTS
from tilewright.session.hands import Cell, item_in
from tilewright.session.menu_commands import Navigable, menu_offers
from tilewright.view.scene import Scene
from tilewright.window.app import App
from tilewright.window.toolkit import colors, font
from tilewright.window.toolkit.geometry import Point, Rect
from tilewright.window.toolkit.ui import Ui

SLOTS_SHOWN = 12
_LEAST_CELL = 19
_GAP = 8


def cell_side(scene: Scene, width: float) -> float:
    count = len(scene.equipment) + min(len(scene.inventory), SLOTS_SHOWN + 1)
    return max(_LEAST_CELL, min(29, (width - 8 - _GAP) // max(1, count)))


class InventoryBox(Navigable):
    def __init__(self, app: App, session: Session) -> None:
        self._app, self._session, self._hands = app, session, session.hands
        self.pinned: Cell | None = None
        """What was last clicked on. It is described until the next move."""
        self.cursor: Cell | None = None
        """Where the keys are, while they are arranging."""
        self.carried: Cell | None = None
        self.pointer: Point | None = None
        """Where the mouse has dragged what is carried."""
        self._first_worn = 0
        """Of the equipment slots in view, where there are too many for one row."""

    @property
    def _scene(self) -> Scene:
        return self._session.scene

    @property
    def _cells(self) -> list[Cell]:
        return [*self._scene.equipment, *range(1, len(self._scene.inventory) + 1)]

    def forget(self) -> None:
        """After a move, or a reload, which may have taken a slot away."""
        self.pinned = None
        if not {self.cursor, self.carried} <= {None, *self._cells}:
            self.cursor = self.carried = self.pointer = None

    def put(self, source: Cell, target: Cell) -> None:
        item = item_in(self._scene, source)
        if item and not self._hands.put(source, target):
            name = self._session.game.play.catalog.item[item.look.type].spoken
            self._session.pilot.say(Text.of("{item:the} will not go there.", item=name), "core:refused")

    def offers(self) -> list[Offer]:
        """While arranging."""
        uses = [GAME[move].doing(partial(self.use, move)) for move in ("use", "drop")]
        return [*PACK.on(self), *menu_offers(self), *uses, GAME["pack"].doing(self.back)]

    def navigate(self, dx: int, dy: int) -> None:
        cells = self._cells
        self.cursor = cells[(cells.index(self.cursor or 1) + dx) % len(cells)]

    def confirm(self) -> None:
        cursor, source, self.carried = self.cursor or 1, self.carried, None
        if source is not None:
            self.put(source, cursor)
        elif item_in(self._scene, cursor):
            self.carried = cursor

    def back(self) -> None:
        self.cursor = self.carried = None

    def use(self, move: str) -> None:
        self.carried = None
        self._hands.use(self.cursor or 1, move)

    def paint(self, ui: Ui, room: Rect) -> None:
        scene, side = self._scene, room.height - 8
        anchor = self.cursor if isinstance(self.cursor, int) else scene.selected
        first = (anchor - 1) // SLOTS_SHOWN * SLOTS_SHOWN
        numbers = range(first + 1, min(first + SLOTS_SHOWN, len(scene.inventory)) + 1)
        has_pages = len(scene.inventory) > SLOTS_SHOWN
        count = min(SLOTS_SHOWN, len(scene.inventory)) + has_pages
        fitting = int((room.width - 7 - _GAP) // side) - count
        worn = min(len(scene.equipment), max(2, fitting))
        box = room.centred((count + worn) * side + 7 + (_GAP if scene.equipment else 0), room.height)
        ui.panel(box, colors.EDGE if self.cursor is None else colors.SKY)
        place = Rect(box.x + 4, box.y + 4, side - 1, side)
        self._paint_equipment(ui, place, worn)
        place = place.moved(worn * side, 0)
        if scene.equipment:
            ui.canvas.fill((place.x + _GAP // 2 - 1, place.y + 2, 1, side - 4), colors.EDGE)
            place = place.moved(_GAP, 0)
        for index, number in enumerate(numbers):
            self._paint_cell(ui, place.moved(index * side, 0), number)
        if has_pages and scene.can_use_items:
            onward = partial(self._hands.select, numbers.stop if numbers.stop <= len(scene.inventory) else 1)
            ui.button(place.moved(SLOTS_SHOWN * side, 0), "▶", onward)

    def _paint_equipment(self, ui: Ui, place: Rect, cells: int) -> None:
        names, side = list(self._scene.equipment), place.height
        if len(names) > cells:
            cells -= 1
            carried = None if self.carried is None or not self.pointer else item_in(self._scene, self.carried)
            if (wanted := carried.slot if carried else self.cursor) in names:
                self._first_worn = names.index(str(wanted))
            first = min(self._first_worn, len(names) - 1) // cells * cells
            onward = partial(setattr, self, "_first_worn", first + cells if first + cells < len(names) else 0)
            ui.button(place.moved(cells * side, 0), "▶", onward, key="more equipment")
            names = names[first : first + cells]
        for index, name in enumerate(names):
            self._paint_cell(ui, place.moved(index * side, 0), name)

    def paint_carried(self, ui: Ui) -> None:
        if self.pointer and self.carried is not None and (item := item_in(self._scene, self.carried)):
            ui.look(Rect(*self.pointer, 0, 0).inset(-12), item.look)

    def _paint_cell(self, ui: Ui, rect: Rect, cell: Cell) -> None:
        scene = self._scene
        item, carried = item_in(scene, cell), None if self.carried is None else item_in(scene, self.carried)
        is_selected = scene.can_use_items and cell == scene.selected
        press = (
            partial(self._hands.select, cell)
            if isinstance(cell, int)
            else partial(setattr, self, "pinned", cell)
        )
        slot = scene.slots[cell] if isinstance(cell, str) else None
        tip = Text(slot.name) if slot and not item else ""
        is_hot = ui.spot(
            ("cell", cell), rect, press if scene.can_use_items else None, tip=tip, takes_focus=False
        )
        edge = colors.GOLD if is_selected else colors.SOFT if is_hot else colors.INK
        if carried and carried.slot == cell:
            edge = colors.SKY
        fill = (
            colors.mixed(colors.BUTTON, colors.GOLD, 0.22)
            if is_selected
            else colors.BUTTON
            if item
            else colors.WELL
        )
        if cell == self.cursor:
            fill, edge = colors.FOCUS, colors.WHITE
        ui.box(rect, fill, edge)
        if is_selected:
            ui.canvas.outline(rect.inset(-1), colors.GOLD, is_rounded=True)
        if item:
            ui.look(rect.inset(1), item.look, colors.faded(colors.WHITE, 0.3 if cell == self.carried else 1))
        elif slot and slot.sprite:
            ui.sprite(rect.inset(3), slot.sprite, colors.EDGE, largest=1.5)
        elif slot:
            ui.label(rect, ui.say(Text(slot.name))[:2], colors.EDGE, "centre")
        if scene.can_use_items and isinstance(cell, int) and cell <= SLOTS_SHOWN:
            label = font.shortened(self._app.bindings.label(GAME[SLOTS[cell - 1]]), 12)
            ui.canvas.text(
                label, rect.x + 2, rect.y, colors.TEXT if item else colors.FAINT, is_outlined=bool(item)
            )
        if item and item.count > 1:
            count = str(item.count) if item.count < 1000 else "999+"
            ui.canvas.text(
                count, rect.right - 2 - font.width_of(count), rect.bottom - 11, colors.WHITE, is_outlined=True
            )
        if cell == self.cursor:
            ui.canvas.corners(rect.inset(-2), colors.WHITE, 7)
            above = rect.moved(0, -rect.height - 3)
            if carried:
                ui.box(above, colors.FOCUS, colors.WHITE)
                ui.look(above.inset(1), carried.look)
            else:
                ui.sprite(above.moved(0, 4), "core:arrow_down")


PACK: Commands[InventoryBox] = Commands(
    "pack",
    Command("use", GAME["use"].label, "", lambda box: box.use("use"), buttons="Y"),
    Command("drop", GAME["drop"].label, "", lambda box: box.use("drop"), buttons="X"),
)
