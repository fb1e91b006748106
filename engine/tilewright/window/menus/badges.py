"""The journal's page of badges."""

from tilewright.mods.schema.mechanics import BadgeDef
from tilewright.mods.text import Text
from tilewright.session.choices import earned
from tilewright.window.app import App
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.ui import Ui

_ROW = 2 * LINE + 8


def badge_sprite(badge: BadgeDef) -> str:
    return badge.sprite or "core:badge"


def paint_badges(ui: Ui, room: Rect, app: App, first_mod: str) -> None:
    catalog = app.content.catalog
    badges = sorted(catalog.listed_badges.values(), key=lambda badge: badge.mod != first_mod)
    held = earned(catalog, app.records).intersection(catalog.listed_badges)
    tally, room = room.cut_bottom(11, 2)
    ui.label(tally, Text.of("{earned} of {all} earned", earned=len(held), all=len(badges)), colors.SOFT)
    for index, row in ui.rows("badges", room, len(badges), _ROW):
        badge = badges[index]
        _paint_badge(ui, row, badge, badge.id in held, Text(catalog.mods[badge.mod].name))


def _paint_badge(ui: Ui, row: Rect, badge: BadgeDef, is_earned: bool, mod: Text) -> None:
    is_secret, key = badge.hidden and not is_earned, ("badge", badge.id)
    name = Text("Secret badge") if is_secret else Text(badge.title)
    about = Text("Keep playing to find it.") if is_secret else Text(badge.description)
    ui.box(row, colors.BUTTON if is_earned else colors.WELL, colors.GOLD if key == ui.focus else colors.INK)
    icon, text = row.inset(4).cut_left(_ROW - 8, 6)
    sprite = "core:ui_help" if is_secret else badge_sprite(badge)
    ui.sprite(icon, sprite, colors.WHITE if is_earned else colors.GREYED, largest=1.5)
    mark, text = text.cut_right(14, 2)
    if is_earned:
        ui.label(mark, "✓", colors.GREEN, "centre")
    else:
        ui.sprite(mark, "core:ui_lock", colors.EDGE)
    head, body = text.cut_top(LINE)
    origin, head = head.cut_right(min(head.width // 3, ui.width_of(mod)), 4)
    ui.label(origin, mod, colors.FAINT, "right")
    is_whole = ui.label(head, name, colors.GOLD if is_earned else colors.SOFT)
    is_whole &= ui.label(body, about, colors.TEXT if is_earned else colors.FAINT)
    ui.spot(key, row, tip="" if is_whole else f"{ui.say(name)}\n{ui.say(about)}")
