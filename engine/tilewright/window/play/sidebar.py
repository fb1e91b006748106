"""The panels beside the board: the HUD and the log, with room for a card between them."""

from collections.abc import Sequence
from itertools import groupby

from tilewright.mods.text import Text, as_text
from tilewright.view.scene import HudEntry, Look, Scene
from tilewright.window.menus.world_map import bearing
from tilewright.window.play.cards import PADDING, Card, card_height
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.ui import Ui

_ICON = 16
_MOST_NAMED_TRAITS = 2
_LEAST_LOG = LINE + PADDING
_FIGHT_LOG = 3 * (LINE + 2) + PADDING
_LEAST_CARD = 44 + 3 * LINE + PADDING
_LEAST_HUD = 18 + LINE + PADDING


def sidebar_width(bounds: Rect) -> float:
    """What a wide window has to spare beside a board of the usual shape goes to the panels."""
    spare = bounds.width - 160 - (bounds.height - 64) * 1.5
    return (max(132, min(150, bounds.width - 372)) + max(0, min(40, spare))) // 1


def paint_sidebar(ui: Ui, room: Rect, scene: Scene, card: Card, is_color_blind: bool) -> tuple[Rect, Rect]:
    """Returns the room for the card, and for the log."""
    wanted = card_height(ui, card, room.width)
    # Where room is short, the log gives way to a description, and so does the HUD to one that was asked for.
    most = room.height * 0.55 // 1
    if card.look and (card.is_asked or not card.actions):
        most = max(_LEAST_HUD, min(most, room.height - wanted - _LEAST_LOG - 4))
    icons = _trait_icons(scene)
    if (entries := _hud_entries(scene, is_color_blind, icons)) or icons:
        heights = [entry_height(ui, entry, room.width - 12) for entry in entries]
        strip = _ICON + 1 if icons else 0
        place, room = room.cut_top(min(sum(heights) + strip + PADDING, most), 2)
        row, above = ui.panel(place).cut_bottom(strip)
        paint_entries(ui, above, scene, entries, heights)
        _paint_icons(ui, row, icons)
    # A turn of a fight takes a few lines to tell, and matters more than the end of what the hand holds.
    is_log_first = card.actions and not card.is_asked and room.height >= _LEAST_CARD + _FIGHT_LOG
    log = _FIGHT_LOG if is_log_first else _LEAST_LOG
    return room.cut_top(min(max(wanted, room.height * 0.38 // 1), room.height - log - 2), 2)


def _trait_icons(scene: Scene) -> list[Look]:
    """More than a few traits share one row, or they would crowd out the log."""
    looks = [status.look for status in scene.player.statuses if status.turns is None]
    return looks if len(looks) > _MOST_NAMED_TRAITS else []


def _paint_icons(ui: Ui, row: Rect, looks: list[Look]) -> None:
    step = min(_ICON + 1, (row.width - _ICON) // max(1, len(looks) - 1))
    for index, look in enumerate(looks):
        place = Rect(row.x + index * step, row.y + 1, _ICON, _ICON)
        ui.look(place, look)
        tip = "\n".join(ui.say(as_text(words)) for words in (look.name, look.description) if words)
        ui.spot(("trait", look.type), place, tip=tip, takes_focus=False)


def _hud_entries(scene: Scene, is_color_blind: bool, icons: list[Look]) -> list[HudEntry]:
    player, entries = scene.player, []
    if player.hp is not None and player.max_hp and player.max_hp > 1:
        color = "#c8388c" if is_color_blind else "#bd2f3f"
        entries.append(
            HudEntry("bar", Text("Health"), player.hp, player.max_hp, sprite="core:heart", color=color)
        )
    traits = []
    for status in player.statuses:
        sprite = status.look.layers[0].sprite if status.look.layers else None
        entry = HudEntry(
            "counter", Text(status.look.name), status.turns, sprite=sprite, color=status.look.color
        )
        if status.turns is None:
            traits.append(entry._replace(kind="text"))
        else:
            entries.append(entry)
    # The area's name is above the board already.
    own = [entry for entry in scene.hud if entry != HudEntry("text", Text(scene.area.name))]
    # Traits never change, so they are the first to give way.
    return [*entries, *own, *([] if icons else traits)]


def _sentence(ui: Ui, entry: HudEntry) -> str:
    count = (
        "" if entry.value is None else str(entry.value) if entry.max is None else f"{entry.value}/{entry.max}"
    )
    return " ".join(part for part in (ui.say(entry.label), count) if part)


def _indent(entry: HudEntry) -> int:
    return _ICON + 3 if entry.sprite else 10 if entry.kind == "objective" else 0


def entry_height(ui: Ui, entry: HudEntry, width: float) -> int:
    if entry.kind == "bar":
        return 18
    words = ui.say(entry.label) + " 000" if entry.kind == "counter" else _sentence(ui, entry)
    return max(_ICON + 1 if entry.sprite else 0, len(ui.wrap(words, width - _indent(entry))) * LINE + 2)


def paint_entries(ui: Ui, room: Rect, scene: Scene, entries: list[HudEntry], heights: list[int]) -> None:
    for index, (entry, height) in enumerate(zip(entries, heights, strict=True)):
        if sum(heights[index:]) > room.height and height + LINE > room.height:
            rest = "\n".join(_sentence(ui, one) for one in entries[index:])
            last, above = room.cut_bottom(min(LINE, room.height))
            ui.paragraph(above, _sentence(ui, entry), colors.TEXT)
            ui.label(last, Text.of("{count} more…", count=len(entries) - index), colors.FAINT)
            ui.spot("more", room, tip=rest, takes_focus=False)
            return
        row, room = room.cut_top(height)
        icon, row = row.cut_left(_indent(entry))
        color = colors.rgb(entry.color) if entry.color else None
        if entry.sprite:
            ui.sprite(icon.cut_left(_ICON)[0], entry.sprite)
        elif entry.kind == "objective":
            ui.label(
                icon.cut_top(LINE + 2)[0],
                "✓" if entry.done else bearing(scene.area, entry) or "◆",
                colors.GREEN if entry.done else colors.GOLD,
            )
        if entry.kind not in ("bar", "counter"):
            ui.label(row, _sentence(ui, entry), colors.FAINT if entry.done else color or colors.TEXT)
            continue
        count = f"{entry.value or 0}" + ("" if entry.max is None else f"/{entry.max}")
        if entry.kind == "bar":
            row = row.inset(0, 1)._replace(height=15)
            fill = colors.mixed(
                color or colors.FOCUS, colors.INK, 0.35 if color and sum(color[:3]) > 1.4 else 0
            )
            ui.bar(row, (entry.value or 0) / max(1, entry.max or 1), fill)
            row = row.inset(4, 0)
        number, name = row.cut_right(ui.width_of(count), 3)
        is_bar = entry.kind == "bar"
        if not ui.label(name, entry.label, colors.TEXT if is_bar else colors.SOFT, is_outlined=is_bar):
            ui.spot(("hud", index), row, tip=entry.label, takes_focus=False)
        ui.label(number, count, colors.WHITE if is_bar else color or colors.GOLD, is_outlined=is_bar)


def paint_log(ui: Ui, room: Rect, log: Sequence[Text], fresh: int) -> Rect:
    """The newest at the bottom, the last `fresh` of them bright. Returns the room that is left above."""
    age = 0
    for text, repeats in groupby(reversed(log)):
        count = len(list(repeats))
        message = ui.say(text) + (f" ×{count}" if count > 1 else "")
        lines = ui.wrap(message, room.width)
        if len(lines) * LINE > room.height:
            if age == 0:
                ui.paragraph(room, message, colors.TEXT)
            return room._replace(height=0)
        place, room = room.cut_bottom(len(lines) * LINE, 2)
        ui.label(place, message, colors.TEXT if age < fresh else colors.FAINT)
        age += count
    return room
