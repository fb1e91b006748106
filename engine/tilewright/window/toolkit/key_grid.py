"""Keys on the screen, for typing with a controller."""

from collections.abc import Callable, Sequence
from functools import partial

from tilewright.mods.text import Text
from tilewright.session.commands import Effect
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.ui import Ui

_PLAIN = ("1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm,._")
_SHIFTED = ("!#&+=()'/:", "QWERTYUIOP", "ASDFGHJKL-", "ZXCVBNM,._")
_KEY = 17
HEIGHT = (len(_PLAIN) + 1) * (_KEY + 2)


def paint_key_grid(
    ui: Ui,
    room: Rect,
    is_shifted: bool,
    write: Callable[[str], object],
    wide_keys: Sequence[tuple[Text, str, Effect]],
) -> None:
    """Each of `wide_keys` has a label, the button that does the same, and what it does."""
    for y, characters in enumerate(_SHIFTED if is_shifted else _PLAIN):
        row, room = room.cut_top(_KEY, 2)
        for x, (place, character) in enumerate(zip(row.columns(len(characters), 2), characters, strict=True)):
            ui.button(place, character, partial(write, character), key=("key", x, y))
    places = room.cut_top(_KEY)[0].columns(len(wide_keys), 2)
    for place, (words, button, effect) in zip(places, wide_keys, strict=True):
        ui.button(place, words, effect, shortcut=button)
