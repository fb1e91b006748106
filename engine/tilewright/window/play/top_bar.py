"""The strip above the board: where the player is, and a button for each thing that a key can do."""

from collections.abc import Sequence

from tilewright.mods.text import Text
from tilewright.session.commands import Effect
from tilewright.view.scene import Scene
from tilewright.window.menus.world_map import difficulty_text
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import Ui

Tool = tuple[str, Words, Effect]
"""A sprite, its tip, and what it does."""


def paint_top_bar(ui: Ui, room: Rect, scene: Scene, tools: Sequence[Tool], is_color_blind: bool) -> None:
    for sprite, tip, action in reversed(tools):
        place, room = room.cut_right(20, 1)
        is_hot = ui.spot(sprite, place, action, tip=tip, takes_focus=False)
        ui.plate(place, is_hot)
        ui.sprite(place.moved(0, -0.5), sprite, colors.WHITE if is_hot else colors.TEXT)
    room = room.cut_right(4)[1]
    if scene.area.is_generated_world:
        color = colors.theme_color(scene.area.theme, is_color_blind)
        words = Text.of("Danger {difficulty}", difficulty=difficulty_text(scene.area))
        badge, room = room.cut_left(min(room.width // 2, ui.width_of(words) + 12), 6)
        ui.box(badge.inset(0, 1), colors.mixed(color, colors.INK, 0.78), color)
        ui.label(badge.inset(4, 0), words, colors.mixed(color, colors.WHITE, 0.3), "centre")
        tip = Text("How hard this area is. The arrows compare it with the area that led here.")
        ui.spot("difficulty", badge, tip=tip, takes_focus=False)
    name = Text(scene.area.name or scene.title)
    if not ui.label(room.inset(0, 1), name, colors.TEXT, size=ui.title_size):
        ui.spot("name", room, tip=name, takes_focus=False)
