"""What opens over a game without hiding its board: a container, and the ending."""

from functools import partial

from tilewright.coordinates import Square
from tilewright.mods.catalog import Catalog
from tilewright.mods.text import Text
from tilewright.rules.moves.notation import parse_move
from tilewright.seeds import random_seed
from tilewright.session.commands import Effect, Offer
from tilewright.session.game_commands import GAME, numbered
from tilewright.view.scene import Pile
from tilewright.window import flow
from tilewright.window.menus.saves import clock
from tilewright.window.play.questions import PauseMenu
from tilewright.window.play.sidebar import item_card, paint_log
from tilewright.window.play.tabletop import Tabletop
from tilewright.window.screen import Screen
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.geometry import Point, Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import BUTTON_HEIGHT, Ui

_STEP_SIGNS = {"up": "↑", "down": "↓", "left": "←", "right": "→", "wait": "…"}


def _sign_of(ui: Ui, catalog: Catalog, move: str) -> str:
    """An action's is its initial."""
    action = catalog.action.get(parse_move(move).name) if move.startswith("do:") else None
    return ui.say(Text(action.title))[:1] if action else _STEP_SIGNS.get(move, "×")


class Panel(Screen):
    """It lasts until the next move, after which the play screen opens whichever is then due."""

    is_overlay = True
    dimming = 0.0

    def __init__(self, table: Tabletop) -> None:
        super().__init__(table.app)
        self.table, self.session = table, table.session

    @property
    def middle(self) -> float:
        return self.table.middle

    def update(self) -> float:
        return min(super().update(), self.table.keep_up())

    def offers(self) -> list[Offer]:
        own = GAME.on(self.session, ("undo", "log", "map", "journal", "help", "sheet"))
        return [*(offer for offer in own if offer.applies), *super().offers()]

    def back(self) -> None:
        self.app.open(PauseMenu(self.app, self.session))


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
            ui.label(number, str(index + 1), colors.SOFT)
            rest = about.inset(0, 2)
            for words, color in card.paragraphs if is_focused else ():
                rest = ui.paragraph(rest, words, color)
        ui.button(way_out, Text("Close"), self.back, shortcut="Esc")


class EndingPanel(Panel):
    comes_unasked = True

    def offers(self) -> list[Offer]:
        return [*GAME.on(self.session, ["restart"]), *super().offers()]

    def paint(self, ui: Ui) -> None:
        app, game, scene = self.app, self.session.game, self.session.scene
        is_won = scene.status == "won"
        color = colors.GOLD if is_won else colors.danger_color(app.settings.color_blind)
        room = ui.panel(self.table.places.side, color).inset(1)
        choices: list[tuple[Words, str, Effect]] = [
            (
                Text("Play again"),
                "Enter",
                lambda: flow.new_game(app, game.scenario, random_seed(), game.options),
            ),
            (Text("Same seed"), app.bindings.label(GAME["restart"]), partial(self.session.act, "restart")),
            (Text("Undo"), app.bindings.label(GAME["undo"]), partial(self.session.act, "undo")),
            (Text("Watch the replay"), "", partial(app.go, "replay", game)),
            (Text("Title screen"), "", partial(flow.to_title, app)),
        ]
        if not GAME["undo"].applies(self.session):
            del choices[2]
        buttons, room = room.cut_bottom(len(choices) * (BUTTON_HEIGHT + 2) - 2, 4)
        for index, (words, key, action) in enumerate(choices):
            row = Rect(buttons.x, buttons.y + index * (BUTTON_HEIGHT + 2), buttons.width, BUTTON_HEIGHT)
            ui.button(row, words, action, shortcut=key, is_primary=index == 0)
        if room.height > 210:
            emblem, room = room.cut_top(36)
            ui.sprite(emblem, "core:star" if is_won else "core:skull", largest=2)
        head, room = room.cut_top(24, 1)
        ui.label(head, Text("You win!") if is_won else Text("Game over"), color, "centre", 2)
        if scene.ending:
            text, room = room.cut_top(min(len(ui.wrap(scene.ending, room.width)) * LINE, room.height - 60), 2)
            ui.paragraph(text, scene.ending, colors.TEXT, "centre")
        room = self._paint_score(ui, ui.rule(room))
        log = scene.log[:-1] if scene.log and scene.log[-1] == scene.ending else scene.log
        if room.height > 40:
            caption, room = ui.rule(room).cut_top(LINE, 2)
            ui.label(caption, Text("The last turns"), colors.SOFT)
            steps = [
                _sign_of(ui, game.content.catalog, move)
                for move in game.moves[-40:]
                if not move.startswith(("select", "swap", "merge", "cancel"))
            ]
            signs, room = room.cut_top(13, 3)
            while sum(max(12, ui.width_of(step) + 6) + 1 for step in steps) > signs.width:
                del steps[0]
            ui.keys(signs, steps)
            needed = sum(len(ui.wrap(message, room.width)) * LINE + 2 for message in log[-20:])
            paint_log(ui, room._replace(height=min(needed, room.height)), log, self.table.fresh_messages)

    def _paint_score(self, ui: Ui, room: Rect) -> Rect:
        session, game = self.session, self.session.game
        best = self.app.records.best(session.keeper.score_table)
        rows: list[tuple[Words, str]] = [(Text(game.definition.score.label), str(game.score()))]
        if session.keeper.is_best_score:
            rows.append((Text("A new best!"), "★"))
        elif best:
            rows.append((Text("Best"), str(best.score)))
        for words, value in [
            *rows,
            (Text("Time"), clock(game.extras.play_seconds)),
            (Text("Seed"), str(game.seed)),
        ]:
            row, room = room.cut_top(12)
            number, name = row.cut_right(min(row.width - 30, ui.width_of(value)), 3)
            ui.label(name, words, colors.GOLD if value == "★" else colors.SOFT)
            ui.label(number, value, colors.GOLD)
        return room
