"""Passing messages, which lie over whatever screen is on show."""

from collections.abc import Sequence
from typing import NamedTuple

from tilewright.window.toolkit import colors
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.painter import Words
from tilewright.window.toolkit.ui import Ui

_BELOW_TOP_BAR = 30
_GAP = 3
_ICON = 24


class Toast(NamedTuple):
    words: Words
    is_bad: bool
    until: float
    sprite: str | None = None
    """A toast with one tells of a badge. It waits for its turn, and no other pushes it out."""
    since: float = 0


def paint_toasts(ui: Ui, toasts: Sequence[Toast], middle: float, beneath: Ui) -> None:
    texts = [("! " if toast.is_bad else "") + ui.say(toast.words) for toast in toasts]
    indent = _ICON + 4 if any(toast.sprite for toast in toasts) else 0
    widest = max(ui.width_of(line) for text in texts for line in text.split("\n"))
    # Centred on the board, this leaves the sidebar clear, and so an ending.
    width = min(widest + indent, 320, 2 * min(middle, ui.bounds.right - middle) - 22)
    heights = [
        max(_ICON, min(3, len(ui.wrap(text, width - indent))) * LINE) + 8
        if toast.sprite
        else min(6, len(ui.wrap(text, width))) * LINE + 8
        for toast, text in zip(toasts, texts, strict=True)
    ]
    room = _place(beneath, middle, width + 16, sum(heights) + _GAP * (len(heights) - 1))
    for toast, text, height in zip(toasts, texts, heights, strict=True):
        rect, room = room.cut_top(height, _GAP)
        ui.box(rect, colors.INK, colors.RED if toast.is_bad else colors.GOLD)
        if toast.sprite:
            icon, rest = rect.inset(8, 4).cut_left(_ICON, 4)
            ui.sprite(icon, toast.sprite, largest=1.5)
            ui.label(rest, text, colors.GOLD)
        else:
            ui.label(rect.inset(8, 4), text, align="centre")


def _place(ui: Ui, middle: float, width: float, height: float) -> Rect:
    """Clear of a notice, of a dialog if there is room, and of its title in any case."""
    usual = Rect(middle - width // 2, _BELOW_TOP_BAR, width, height)
    if ui.notice_place and usual.overlaps(ui.notice_place):
        return usual._replace(y=ui.notice_place.bottom + _GAP)
    if ui.dialog_place is None:
        return usual
    whole, title = ui.dialog_place
    places = (usual, usual._replace(y=2), usual._replace(x=ui.bounds.right - width - 2, y=2))
    clear = (
        place
        for obstacle in (whole, title)
        for place in places[obstacle is title :]
        if not place.overlaps(obstacle)
    )
    return next(clear, usual._replace(y=title.bottom + 6))
