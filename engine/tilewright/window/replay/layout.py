"""How the replay screen is laid out: like a game, with the controls where the pack would be."""

from functools import partial
from math import ceil
from typing import NamedTuple

from tilewright.mods.text import Text
from tilewright.session.commands import Effect
from tilewright.view.scene import Scene
from tilewright.window.mods.changes import located
from tilewright.window.play.cards import Card, item_card, paint_card
from tilewright.window.play.sidebar import paint_log, paint_sidebar, sidebar_width
from tilewright.window.replay.playback import SPEEDS
from tilewright.window.replay.projector import Projector
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.colors import Color
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import Ui

_CELL = 20
_BUTTONS = {
    "confirm": Text("Play or pause"),
    "left right": Text("One move"),
    "up down": Text("Speed"),
    "page_up page_down": Text("Skip"),
}


class Places(NamedTuple):
    top: Rect
    board: Rect
    side: Rect
    controls: Rect


def places_of(bounds: Rect) -> Places:
    controls, room = bounds.inset(2).cut_bottom(29, 1)
    side, main = room.cut_right(sidebar_width(bounds), 2)
    top, board = main.cut_top(20, 1)
    return Places(top.inset(2, 0), board.inset(2), side, controls)


def paint(ui: Ui, projector: Projector, back: Effect) -> None:
    places, scene = places_of(ui.bounds), projector.scene
    way_out, top = places.top.cut_right(min(110, ui.width_of(Text("Back")) + 40), 4)
    ui.button(way_out, Text("Back"), back, shortcut=projector.app.key_of("back"))
    badge, top = top.cut_left(min(100, ui.width_of(Text("Replay")) + 12), 6)
    ui.box(badge.inset(0, 1), colors.FOCUS, colors.SKY)
    ui.label(badge.inset(4, 0), Text("Replay"), colors.WHITE, "centre")
    ui.label(top.inset(0, 1), Text(scene.area.name or scene.title), size=ui.title_size)
    card = _card(projector)
    card_place, log = paint_sidebar(ui, places.side, scene, card, projector.app.settings.color_blind)
    paint_card(ui, card_place, card, places.side)
    paint_log(ui, ui.panel(_paint_belongings(ui, log, scene)), scene.log, projector.fresh_messages)
    _paint_controls(ui, ui.panel(places.controls), projector)


def _paint_belongings(ui: Ui, room: Rect, scene: Scene) -> Rect:
    """What is carried, if that leaves room for the log. Returns the room that is left."""
    carried = [item for item in (*scene.inventory, *scene.equipment.values()) if item]
    across = int((room.width - 12) // _CELL)
    height = ceil(len(carried) / across) * _CELL + 10
    if not carried or room.height - height < 3 * LINE:
        return room
    place, room = room.cut_top(height, 2)
    inner, in_hand = ui.panel(place), dict(enumerate(scene.inventory, 1)).get(scene.selected)
    for index, item in enumerate(carried):
        cell = Rect(inner.x + index % across * _CELL, inner.y + index // across * _CELL, _CELL, _CELL)
        ui.box(cell, colors.WELL, colors.GOLD if item is in_hand else colors.PANEL)
        ui.look(cell.inset(2), item.look)
        ui.spot(("item", index), cell, tip=item_card(item).title)
    return room


def _card(projector: Projector) -> Card:
    playback, scene = projector.playback, projector.scene
    danger = colors.danger_color(projector.app.settings.color_blind)
    lines: list[tuple[Words, Color]] = []
    actions: list[tuple[Words, str, Effect]] = []
    if difference := playback.scout.difference:
        lines += [(difference, danger), *((located(each), danger) for each in playback.scout.game.errors[:1])]
        if playback.target != playback.differing_move:
            actions.append((Text("Go there"), projector.app.key_of("next"), projector.jump_to_difference))
    elif not playback.is_scouting:
        lines.append((Text("No turn differs."), colors.SOFT))
    if projector.first_turn:
        lines.append(
            (Text.of("The recording starts at turn {turn}.", turn=projector.first_turn), colors.SOFT)
        )
    if scene.status != "playing":
        lines.insert(0, (Text("Won") if scene.status == "won" else Text("Lost"), colors.GOLD))
    if not actions and projector.app.bindings.pad:
        key_of = projector.app.key_of
        for names, words in _BUTTONS.items():
            buttons = " ".join(map(key_of, names.split()))
            lines.append((f"{buttons} {words.render(projector.app.translate)}", colors.SOFT))
    elif not actions:
        lines += [(Text("Space: pause"), colors.FAINT), (Text("← →: step   ↑ ↓: speed"), colors.FAINT)]
    return Card(scene.player.look, Text.of("Turn {turn}", turn=scene.turn), lines, actions)


def _paint_controls(ui: Ui, room: Rect, projector: Projector) -> None:
    playback = projector.playback
    toggle = ("", Text("Pause (Space)")) if projector.is_playing else ("▶", Text("Play (Space)"))
    buttons: list[tuple[str, str, Words, Effect]] = [
        ("start", "|◀◀", Text("To the start (Home)"), partial(projector.jump_to, 0)),
        ("earlier", "|◀", Text("One move back (←)"), partial(projector.jump_by, -1)),
        ("toggle", *toggle, projector.toggle),
        ("later", "▶|", Text("One move on (→)"), projector.step),
        ("end", "▶▶|", Text("To the end (End)"), partial(projector.jump_to, playback.length)),
    ]
    for key, sign, tip, action in buttons:
        place, room = room.cut_left(28 if key == "toggle" else 22, 1)
        _paint_button(ui, place, key, sign, tip, action)
        if not sign:
            x, y = place.centre
            for offset in (-3, 1):
                ui.canvas.fill((x + offset, y // 1 - 3, 2, 7), colors.TEXT)
    speeds, room = room.cut_right(62, 6)
    slower, speeds = speeds.cut_left(17)
    faster, speeds = speeds.cut_right(17)
    _paint_button(ui, slower, "slower", "-", Text("Slower (↓)"), partial(playback.change_speed, -1))
    _paint_button(ui, faster, "faster", "+", Text("Faster (↑)"), partial(playback.change_speed, 1))
    ui.label(
        speeds, f"{playback.speed:g}×", colors.TEXT if playback.speed == SPEEDS[1] else colors.GOLD, "centre"
    )
    count, room = room.cut_right(ui.width_of("0" * (2 * len(str(playback.length)) + 1)) + 2, 6)
    ui.label(count, f"{playback.target}/{playback.length}", colors.SOFT, "right")
    _paint_track(ui, room.cut_left(7)[1], projector)


def _paint_button(ui: Ui, place: Rect, key: str, sign: str, tip: Words, action: Effect) -> None:
    ui.plate(place, ui.spot(key, place, action, tip=tip), colors.ACCENT if key == "toggle" else colors.BUTTON)
    ui.label(place, sign, align="centre")


def _paint_track(ui: Ui, room: Rect, projector: Projector) -> None:
    playback = projector.playback
    is_hot = ui.spot("track", room.inset(-4, 0))
    track = projector.track = room.centred(room.width, 7)
    ui.bar(track, playback.target / playback.length, colors.FOCUS)

    def x_of(position: int) -> float:
        return track.x + track.width * position // playback.length

    if playback.differing_move is not None:
        x, danger = x_of(playback.differing_move), colors.danger_color(projector.app.settings.color_blind)
        ui.canvas.fill((x, track.y + 1, track.right - x - 1, track.height - 2), colors.faded(danger, 0.45))
        ui.canvas.fill((x - 1, track.y - 5, 2, track.height + 10), danger)
    knob = Rect(x_of(playback.target) - 3, track.y - 3, 6, track.height + 6)
    ui.box(knob, colors.GOLD if is_hot else colors.TEXT, colors.INK)
