"""What opens over a game without hiding its board, such as a container."""

from functools import partial

from tilewright.coordinates import Square
from tilewright.mods.text import Text
from tilewright.session.commands import Offer
from tilewright.session.game_commands import GAME, numbered
from tilewright.view.scene import Pile
from tilewright.window.play.cards import item_card
from tilewright.window.play.questions import PauseMenu
from tilewright.window.play.tabletop import Tabletop
from tilewright.window.row_list import RowList
from tilewright.window.screen import Screen
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.geometry import Point, Rect
from tilewright.window.toolkit.ui import BUTTON_HEIGHT, Ui


class Panel(Screen):
    """It lasts until the next move, after which the play screen opens whichever is then due."""

    is_overlay = True
    dimming = 0.0
    lists_commands = True

    def __init__(self, table: Tabletop) -> None:
        super().__init__(table.app)
        self.table, self.session = table, table.session

    @property
    def middle(self) -> float:
        return self.table.middle

    def prompts(self, ui: Ui) -> dict[str, Text]:
        """They would cover the pack."""
        return {}

    def update(self) -> float:
        return min(super().update(), self.table.keep_up())

    def offers(self) -> list[Offer]:
        own = GAME.on(self.session, ("undo", "log", "map", "journal", "help", "sheet"))
        return [*(offer for offer in own if offer.applies), *super().offers()]

    def back(self) -> None:
        self.app.open(PauseMenu(self.app, self.session))


class ListPanel(Panel, RowList):
    dimming = 0.2

    def room(self) -> Rect:
        board = self.table.places.board
        return (board if board.height > 230 else self.app.bounds).inset(6)

    def place(self, width: float, height: float) -> Rect:
        """At the edge that is further from the player."""
        room, place = self.room(), super().place(width, height)
        is_player_low = self.table.place_of().centre[1] > room.centre[1]
        return place._replace(y=room.y if is_player_low else room.bottom - place.height)


class ContainerPanel(Panel):
    def __init__(self, table: Tabletop, square: Square) -> None:
        super().__init__(table)
        self._square = square

    @property
    def pile(self) -> Pile | None:
        return next(
            (pile for pile in self.session.scene.containers if (pile.x, pile.y) == self._square), None
        )

    def back(self) -> None:
        self.close()

    def _take(self, number: int) -> None:
        self.session.act(f"take:{number}@{self._square[0]},{self._square[1]}")
        if self.app.top.played is self.session and self.pile and self.pile.items:
            self.app.open(self)

    def offers(self) -> list[Offer]:
        return [*numbered(len(self.pile.items) if self.pile else 0, self._take), *super().offers()]

    def navigate(self, dx: int, dy: int) -> None:
        if dx:
            self.close()
        else:
            super().navigate(dx, dy)

    def on_press(self, point: Point, is_secondary: bool) -> None:
        if self._place().contains(point):
            super().on_press(point, is_secondary)
        else:
            self.close()

    def _place(self) -> Rect:
        """Beside the container, on whichever side has more room."""
        board, square = self.table.places.board, self.table.place_of(self._square)
        height = min(board.height, 112 + 24 * max(1, len(self.pile.items) if self.pile else 0))
        x = (
            square.x - square.width - 164
            if square.centre[0] > board.centre[0]
            else square.right + square.width + 4
        )
        y = max(board.y, min(square.centre[1] - height // 2, board.bottom - height))
        return Rect(max(2, x // 1), y // 1, 160, height)

    def paint(self, ui: Ui) -> None:
        items = self.pile.items if self.pile else ()
        head, room = ui.panel(self._place(), colors.GOLD).cut_top(14, 2)
        ui.label(
            head,
            Text(self.session.scene.squares[self._square[1]][self._square[0]].look.name),
            colors.GOLD,
            "centre",
        )
        way_out, room = room.cut_bottom(BUTTON_HEIGHT, 3)
        about, room = room.cut_bottom(5 * LINE + 6, 2)
        if not items:
            ui.label(room, Text("It is empty."), colors.SOFT, "centre")
        for index, row in ui.rows("stacks", room, len(items), 22):
            card = item_card(items[index])
            is_focused = ui.spot(("stack", index + 1), row, partial(self._take, index + 1))
            ui.plate(row, is_focused)
            icon, name = row.inset(3, 0).cut_left(16, 4)
            number, name = name.cut_right(10)
            ui.look(icon, items[index].look)
            ui.label(name, card.title)
            ui.label(number, self.row_key(index, is_focused), colors.SOFT)
            rest = about.inset(0, 2)
            for words, color in card.paragraphs if is_focused else ():
                rest = ui.paragraph(rest, words, color)
        ui.button(way_out, Text("Close"), self.back, shortcut=self.app.key_of("back"))
