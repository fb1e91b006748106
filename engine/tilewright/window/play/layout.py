"""What each part of the play screen says."""

from functools import partial

from tilewright.mods.text import Text
from tilewright.session.commands import Effect, Offer
from tilewright.session.game_commands import GAME
from tilewright.session.hands import Cell, item_in
from tilewright.session.menu_commands import PAUSE
from tilewright.window.menus.shortcuts import button_reminders, working_key
from tilewright.window.play.actions import action_card, paint_action_bar
from tilewright.window.play.cards import Card, item_card, paint_card, square_card
from tilewright.window.play.inventory import InventoryBox
from tilewright.window.play.notice import current_notice, paint_notice
from tilewright.window.play.pointer import Pointer
from tilewright.window.play.sidebar import paint_log, paint_sidebar
from tilewright.window.play.tabletop import Tabletop
from tilewright.window.play.top_bar import Tool, paint_top_bar
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import Ui

_TOOLS = ("wait", "undo", "hint", "map", "help")
_REMINDERS = {
    "fire": Text("Use on target"),
    "wait": Text("Wait"),
    "undo": Text("Undo"),
    "hint": Text("Hint"),
    "map": Text("Map"),
    "help": Text("Help"),
}


def paint(ui: Ui, table: Tabletop, box: InventoryBox, pointer: Pointer, menu: Effect) -> None:
    session, places, app = table.session, table.places, table.app
    scene, label = session.scene, app.bindings.label
    tools: list[Tool] = [
        (
            f"core:ui_{offer.command.name}",
            _with_key(ui, offer.command.label, label(offer.command)),
            partial(app.perform, offer),
        )
        for offer in GAME.on(session, _TOOLS)
        if offer.applies
    ]
    if scene.slots or scene.actions:
        tip = _with_key(ui, GAME["sheet"].label, working_key(app, session, GAME["sheet"]))
        tools.insert(-1, ("core:ui_sheet", tip, partial(session.front.open, "sheet")))
    tools.append(("core:ui_menu", _with_key(ui, Text("Menu"), label(PAUSE["menu"])), menu))
    paint_top_bar(ui, places.top, scene, tools, app.settings.color_blind)
    side = paint_action_bar(ui, places.side, table, pointer.action_aim) if scene.actions else places.side
    card = _card(ui, table, box, pointer)
    card_place, log = paint_sidebar(ui, side, scene, card, app.settings.color_blind)
    _paint_reminders(ui, paint_log(ui, ui.panel(log), scene.log, table.fresh_messages), table)
    ui.spot("log", log, partial(app.perform, Offer(GAME["log"], session)), takes_focus=False)
    if box.cursor is not None:
        ui.canvas.fill(places.board.inset(-2), colors.faded(colors.INK, 0.55))
    if places.inventory.height:
        box.paint(ui, places.inventory)
    looked_at = pointer.cursor or pointer.pinned
    card_place = paint_card(ui, card_place, card, side, table.place_of(looked_at) if looked_at else None)
    if app.top.played is session and (notice := current_notice(table, box, pointer)):
        paint_notice(ui, table, notice, box.cursor is not None, card_place)
    box.paint_carried(ui)


def _with_key(ui: Ui, words: Text, key: str) -> str:
    return ui.say(words) + (f" ({key})" if key else "")


def _card(ui: Ui, table: Tabletop, box: InventoryBox, pointer: Pointer) -> Card:
    scene = table.session.scene
    aim, is_color_blind = pointer.action_aim, table.app.settings.color_blind
    for action in scene.actions:
        if ui.focus == ("action", action.look.type) and action is not aim.action:
            return action_card(action, is_color_blind)._replace(is_asked=True)
    if aim.action and aim.square:
        is_at_someone = bool(scene.entities.at(*aim.square))
        card = (
            square_card(ui, scene, aim.square) if is_at_someone else action_card(aim.action, is_color_blind)
        )
        return card._replace(actions=[(Text("Cancel"), table.app.key_of("back"), aim.back)])
    hovered = ui.focus[1] if isinstance(ui.focus, tuple) and ui.focus[0] == "cell" else None
    selected = scene.selected if scene.can_use_items else None
    asked = (pointer.cursor, box.cursor, hovered, pointer.pinned, box.pinned)
    for subject in (*asked[:3], pointer.hovered, *asked[3:], selected):
        is_asked = subject in asked
        if isinstance(subject, tuple):
            return square_card(ui, scene, subject)._replace(is_asked=is_asked)
        if subject is not None and (item := item_in(scene, subject)):
            return item_card(item)._replace(
                actions=_item_actions(table, subject) if scene.can_use_items else (), is_asked=is_asked
            )
        if isinstance(subject, str) and (slot := scene.slots.get(subject)):
            return Card(
                None, Text(slot.name), [(Text(slot.description or "Nothing is worn here."), colors.SOFT)]
            )
    title, about = Text(scene.area.name or scene.title), Text(scene.area.description)
    if not about.template or any(entry.label == about for entry in scene.hud):
        title, about = Text(scene.title), Text(table.session.game.definition.description)
    return Card(None, title, [(about, colors.SOFT)])


def _paint_reminders(ui: Ui, room: Rect, table: Tabletop) -> None:
    """The main keys, for as long as the log leaves room for them."""
    label = table.app.bindings.label
    rows: list[tuple[list[Words], Words]] = [
        ([label(GAME[move]) for move in ("left", "up", "down", "right")], Text("Move"))
    ]
    if table.session.scene.compass.has_diagonals:
        keys_shown = table.app.bindings.legend([GAME["up-right"]])[GAME["up-right"].label]
        rows.append(([*keys_shown[:1]], GAME["up-right"].label))
    rows += [
        ([label(GAME[action])], words)
        for action, words in _REMINDERS.items()
        if GAME[action].applies(table.session)
    ]
    if table.app.bindings.pad:
        rows = button_reminders(table.app, table.session)
    for keys, words in rows if room.height >= 3 * 15 + 6 else ():
        if room.height < 21:
            return
        row, room = room.cut_top(13, 2)
        caps, meaning = row.cut_left(54, 3)
        ui.keys(caps, keys)
        ui.label(meaning, words, colors.FAINT)


def _item_actions(table: Tabletop, cell: Cell) -> list[tuple[Words, str, Effect]]:
    item, label = item_in(table.session.scene, cell), table.app.bindings.label
    if isinstance(cell, str):
        return [(Text("Take off"), "", partial(table.session.hands.use, cell))]
    actions: list[tuple[Words, str, Effect]] = []
    if item and (item.slot or item.is_consumable):
        actions.append(
            (
                Text("Equip") if item.slot else Text("Use"),
                label(GAME["use"]),
                partial(table.session.hands.use, cell),
            )
        )
    if GAME["drop"].applies(table.session):
        actions.append((Text("Drop"), label(GAME["drop"]), partial(table.session.hands.use, cell, "drop")))
    return actions
