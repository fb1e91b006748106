"""How the play screen is laid out, and what each part of it says."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tilewright.mods.text import Text
from tilewright.view.scene import Scene
from tilewright.window.keys import ACTIONS
from tilewright.window.play.commands import perform
from tilewright.window.play.inventory import Cell, cell_side, item_in
from tilewright.window.play.sidebar import (
    Card,
    item_card,
    paint_log,
    paint_sidebar,
    sidebar_width,
    square_card,
)
from tilewright.window.play.top_bar import Tool, paint_top_bar
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import Action, Ui

if TYPE_CHECKING:
    from tilewright.window.play.screen import PlayScreen

_TOOLS = ("wait", "undo", "hint", "map", "help")
_REMINDERS = {
    "fire": Text("Use on target"),
    "wait": Text("Wait"),
    "undo": Text("Undo"),
    "hint": Text("Hint"),
    "map": Text("Map"),
    "help": Text("Help"),
}
_SMALLEST_CELL = 21


class Places(NamedTuple):
    top: Rect
    board: Rect
    side: Rect
    pack: Rect


def places_of(bounds: Rect, scene: Scene) -> Places:
    room = bounds.inset(2)
    side, main = room.cut_right(sidebar_width(bounds), 2)
    pack = main._replace(height=0)
    if scene.inventory or scene.equipment:
        if cell_side(scene, main.width) >= _SMALLEST_CELL:
            pack, main = main.cut_bottom(cell_side(scene, main.width) + 8, 1)
        else:
            pack, rest = room.cut_bottom(cell_side(scene, room.width) + 8, 1)
            side, main = rest.cut_right(side.width, 2)
    top, board = main.cut_top(20, 1)
    return Places(top.inset(2, 0), board.inset(2), side, pack)


def paint(ui: Ui, play: "PlayScreen") -> None:
    scene, places, app = play.scene, play.places, play.app
    tools: list[Tool] = [
        (
            f"core:ui_{action}",
            f"{ui.say(ACTIONS[action][0])} ({app.bindings.label(action)})",
            partial(perform, play, action),
        )
        for action in _TOOLS
        if play.allows(action)
    ]
    tools.append(("core:ui_menu", f"{ui.say(Text('Menu'))} (Esc)", play.pause))
    paint_top_bar(ui, places.top, scene, tools, app.settings.color_blind)
    log = paint_sidebar(ui, places.side, scene, _card(ui, play), app.settings.color_blind)
    _paint_reminders(ui, paint_log(ui, ui.panel(log), scene.log, play.fresh_messages), play)
    ui.spot("log", log, partial(perform, play, "log"), takes_focus=False)
    if places.pack.height:
        play.pack.paint(ui, places.pack)
    if notice := _notice(play):
        _paint_notice(ui, play, notice)
    play.pack.paint_carried(ui)


def _card(ui: Ui, play: "PlayScreen") -> Card:
    scene, pointing = play.scene, play.pointing
    hovered = ui.focus[1] if isinstance(ui.focus, tuple) and ui.focus[0] == "cell" else None
    selected = scene.selected if scene.can_use_items else None
    for subject in (pointing.cursor, play.pack.cursor, hovered, pointing.hovered, pointing.pinned, selected):
        if isinstance(subject, tuple):
            return square_card(ui, scene, subject)
        if subject is not None and (item := item_in(scene, subject)):
            return item_card(item)._replace(
                actions=_item_actions(play, subject) if scene.can_use_items else ()
            )
    title, about = Text(scene.area.name or scene.title), Text(scene.area.description)
    if not about.template or any(entry.label == about for entry in scene.hud):
        title, about = Text(scene.title), Text(play.session.game.definition.description)
    return Card(None, title, [(about, colors.SOFT)])


def _paint_reminders(ui: Ui, room: Rect, play: "PlayScreen") -> None:
    """The main keys, for as long as the log leaves room for them."""
    label = play.app.bindings.label
    rows: list[tuple[list[Words], Words]] = [
        ([label(move) for move in ("left", "up", "down", "right")], Text("Move"))
    ]
    rows += [([label(action)], words) for action, words in _REMINDERS.items() if play.allows(action)]
    for keys, words in rows if room.height >= 3 * 15 + 6 else ():
        if room.height < 21:
            return
        row, room = room.cut_top(13, 2)
        caps, meaning = row.cut_left(54, 3)
        ui.keys(caps, keys)
        ui.label(meaning, words, colors.FAINT)


def _item_actions(play: "PlayScreen", cell: Cell) -> list[tuple[Words, str, Action]]:
    item, label = item_in(play.scene, cell), play.app.bindings.label
    if isinstance(cell, str):
        return [(Text("Take off"), "", partial(play.pack.use, cell))]
    actions: list[tuple[Words, str, Action]] = []
    if item and (item.slot or item.is_consumable):
        actions.append(
            (Text("Equip") if item.slot else Text("Use"), label("use"), partial(play.pack.use, cell))
        )
    if play.allows("drop"):
        actions.append((Text("Drop"), label("drop"), partial(play.pack.use, cell, "drop")))
    return actions


def _notice(play: "PlayScreen") -> Words | None:
    label = play.app.bindings.label
    if play.app.top is not play:
        return None
    if play.pilot.notice:
        return play.pilot.notice
    if play.pack.cursor is not None:
        template = Text(
            "Enter: lift or put down.  {use}: use or take off.  {drop}: drop.  Esc: done."
        ).template
        return Text.of(template, use=label("use"), drop=label("drop"))
    if play.pointing.cursor:
        return Text("Looking around.  Enter: walk there or use.  Esc: done.")
    if play.session.is_unsaved:
        return Text("The autosave is failing: this game is not being saved.")
    if play.pilot.is_clock_stopped:
        return Text("Real time! The clock starts when you move.")
    return None


def _paint_notice(ui: Ui, play: "PlayScreen", words: Words) -> None:
    """At the edge of the board that is further from the player."""
    board, player = play.places.board, play.scene.player
    width = min(ui.width_of(words), board.width - 24)
    height = min(3, len(ui.wrap(words, width))) * LINE + 6
    is_low = play.place_of((player.x, player.y)).bottom > board.bottom - 70 or play.pack.cursor is not None
    strip = (board.cut_top if is_low else board.cut_bottom)(height)[0]
    chip = strip.centred(width + 14, height)
    ui.box(chip, colors.INK, colors.GOLD)
    ui.label(chip.inset(7, 3), words, align="centre")
