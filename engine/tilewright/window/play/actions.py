"""The actions that mods give the player: their bar, their menu and their card."""

from functools import partial

from tilewright.mods.text import Text, as_text
from tilewright.rules.moves.notation import parse_move
from tilewright.session.commands import Offer
from tilewright.session.game_commands import GAME, action_commands
from tilewright.view.scene import ActionView
from tilewright.window.menus.shortcuts import action_keys, working_key
from tilewright.window.play.aim import Aim
from tilewright.window.play.cards import Card
from tilewright.window.play.panels import ListPanel
from tilewright.window.play.tabletop import Tabletop
from tilewright.window.row_list import Row, RowList
from tilewright.window.toolkit import colors, font
from tilewright.window.toolkit.colors import Color
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import Ui

_CELL = 24
_HEIGHT_A_ROW = 125
"""Of the sidebar, for each row that the bar may have."""


def action_card(action: ActionView, is_color_blind: bool) -> Card:
    lines: list[tuple[Words, Color]] = []
    if action.obstacle:
        lines.append((action.obstacle, colors.danger_color(is_color_blind)))
    lines += [(fact, colors.SKY) for fact in action.facts]
    if action.look.description:
        lines.append((as_text(action.look.description), colors.SOFT))
    return Card(action.look, Text(action.look.name), lines)


def paint_action_bar(ui: Ui, side: Rect, table: Tabletop, aim: Aim) -> Rect:
    """At the foot of the sidebar, so that gaining an action never resizes the board. Returns the rest."""
    session, actions = table.session, table.session.scene.actions
    across = int((side.width - 7) // _CELL)
    rows = min(len(actions) // across + 1, max(1, int(side.height // _HEIGHT_A_ROW)))
    box, rest = side.cut_bottom(rows * _CELL + 7, 2)
    ui.panel(box)
    width = (box.width - 7) // across
    left = box.x + (box.width - width * across + 1) // 2
    *cells, last = (
        Rect(left + index % across * width, box.y + 4 + index // across * _CELL, width - 1, _CELL - 1)
        for index in range(rows * across)
    )
    for cell in cells[len(actions) :]:
        ui.box(cell, colors.WELL)
    for cell, action, key in zip(cells, actions, action_keys(table.app, session).values(), strict=False):
        _paint_cell(ui, cell, table, action, key, aim)
    key, unseen = working_key(table.app, session, GAME["actions"]), len(actions) - len(cells)
    tip = ui.say(Text("All actions")) + (f" ({key})" if key else "")
    is_hot = ui.spot("actions", last, partial(session.front.open, "actions"), tip=tip, takes_focus=False)
    ui.plate(last, is_hot)
    if unseen > 0:
        ui.label(last.moved(0, -0.5), f"+{unseen}" if unseen < 100 else "…", colors.GOLD, "centre")
    else:
        ui.sprite(last.moved(0, -0.5), "core:ui_actions", colors.WHITE if is_hot else colors.TEXT)
    return rest


def _paint_cell(ui: Ui, cell: Rect, table: Tabletop, action: ActionView, key: str, aim: Aim) -> None:
    session, name = table.session, action.look.type
    is_aimed, advice = aim.action is action, session.pilot.advice
    press = aim.back if is_aimed else partial(session.begin_action, name)
    is_hot = ui.spot(("action", name), cell, press, takes_focus=False)
    fill = colors.WELL if action.obstacle else colors.FOCUS if is_aimed else colors.BUTTON
    is_advised = advice is not None and parse_move(advice).name == name
    edge = colors.SKY if is_aimed else colors.GOLD if is_advised else colors.SOFT if is_hot else colors.INK
    ui.box(cell, fill, edge)
    ui.look(
        cell.centred(16, 16).moved(1, 1),
        action.look,
        colors.GREYED if action.obstacle else colors.WHITE,
    )
    if turns := action.turns_to_wait:
        inner = cell.inset(1)
        left = inner.cut_bottom(round(inner.height * min(1, turns / max(1, action.cooldown))))[0]
        ui.canvas.fill(left, colors.faded(colors.FOCUS, 0.4))
        count = str(turns) if turns < 100 else "99+"
        ui.canvas.text(count, cell.right - 2 - font.width_of(count), cell.bottom - 11, colors.WHITE, 1, True)
    key = font.shortened(key, cell.width - 3)
    ui.canvas.text(key, cell.x + 2, cell.y, colors.FAINT if action.obstacle else colors.GOLD, 1, True)


class ActionMenu(ListPanel):
    heading = Text("Actions")

    def __init__(self, table: Tabletop) -> None:
        super().__init__(table)
        self._actions = self.session.scene.actions
        self._commands = list(action_commands(self.session).values())
        self._keys = list(action_keys(self.app, self.session).values())
        self.rows = list(map(self._row_of, self._actions, self._keys))

    def _row_of(self, action: ActionView, key: str) -> Row:
        app, look = self.app, action.look
        facts = ", ".join(fact.render(app.translate) for fact in action.facts)
        told = (
            action.obstacle.render(app.translate) if action.obstacle else facts,
            as_text(look.description).render(app.translate),
        )
        wait = Text.of("wait {turns|# turn|# turns}", turns=action.turns_to_wait).render(app.translate)
        note = "  ".join(filter(None, (wait if action.turns_to_wait else "", f"[{key}]" if key else "")))
        return Row(Text(look.name), "\n".join(filter(None, told)), look, not action.obstacle, note)

    def choose(self, number: int) -> None:
        self.close()
        self.session.begin_action(self._actions[number - 1].look.type)

    def back(self) -> None:
        self.close()

    def offers(self) -> list[Offer]:
        own = [
            command.doing(partial(self.pick, number))
            for number, command in enumerate(self._commands, 1)
            if self._keys[number - 1]
        ]
        return [*RowList.offers(self), *own, GAME["actions"].doing(self.back)]
