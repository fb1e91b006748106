"""What can be pointed at: buttons and lists. A screen paints itself afresh whenever something has changed."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, repeat

from tilewright.mods.text import Text
from tilewright.mods.translator import Translator
from tilewright.session.buttons import is_glyph
from tilewright.session.commands import Effect
from tilewright.window.toolkit import colors, font
from tilewright.window.toolkit.art import Art
from tilewright.window.toolkit.colors import Color
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.geometry import Rect
from tilewright.window.toolkit.painter import Align, Painter, Words

BUTTON_HEIGHT = 19


@dataclass
class Scroller:
    rect: Rect
    first: int = 0
    shown: int = 1
    count: int = 0

    def scroll(self, rows: int) -> bool:
        """Returns whether it moved."""
        before, self.first = self.first, max(0, min(self.first + rows, self.count - self.shown))
        return self.first != before

    def drag_to(self, y: float) -> None:
        """The thumb's ends are left out, so that both ends of a long list are easy to reach."""
        share = (y - self.rect.y - 4) / max(1, self.rect.height - 8)
        self.scroll(round(share * (self.count - self.shown)) - self.first)

    def reveal(self, index: int) -> None:
        self.scroll(min(0, index - self.first) or max(0, index - self.first - self.shown + 1))


@dataclass
class Hotspot:
    key: Hashable
    rect: Rect
    press: Effect | None = None
    adjust: Callable[[int], object] | None = None
    """Called with -1 or 1 for the left and right keys."""
    tip: str = ""
    takes_focus: bool = True
    """Whether the arrow keys stop at it."""
    row: tuple[Scroller, int] | None = None
    scrolls: Scroller | None = None
    """The list whose scrollbar it is part of."""


class Ui(Painter):
    def __init__(
        self,
        art: Art,
        translate: Translator,
        scale: float,
        bounds: Rect,
        focus: Hashable,
        scrollers: dict[str, Scroller],
    ) -> None:
        super().__init__(art, translate, scale, bounds)
        self.focus = focus
        self.hotspots: list[Hotspot] = []
        self.scrollers: list[Scroller] = []
        self._kept_scrollers = scrollers
        self._row: tuple[Scroller, int] | None = None

    def paragraph(self, rect: Rect, words: Words, color: Color = colors.SOFT, align: Align = "left") -> Rect:
        """From the top. Returns the room that is left."""
        height = min(len(self.wrap(words, rect.width)), int(rect.height // LINE)) * LINE
        if height <= 0:
            return rect
        used, rest = rect.cut_top(height)
        if not self.label(used, words, color, align):
            self.spot(("cut", used), used, tip=words, takes_focus=False)
        return rest

    def spot(
        self,
        key: Hashable,
        rect: Rect,
        press: Effect | None = None,
        *,
        adjust: Callable[[int], object] | None = None,
        tip: Words = "",
        takes_focus: bool = True,
    ) -> bool:
        """Something to point at. Returns whether it has the focus."""
        self.hotspots.append(Hotspot(key, rect, press, adjust, self.say(tip), takes_focus, self._row))
        return key == self.focus

    def button(
        self,
        rect: Rect,
        words: Words,
        press: Effect | None,
        *,
        key: Hashable = None,
        shortcut: str = "",
        is_primary: bool = False,
        align: Align = "centre",
    ) -> None:
        """Without `press` it is disabled. Its key is its English text unless another is given."""
        key = key or (words.template if isinstance(words, Text) else words)
        if press:
            self.plate(rect, key == self.focus, colors.ACCENT if is_primary else colors.BUTTON)
        else:
            self.box(rect, colors.PANEL, colors.BUTTON)
        inner = rect.inset(4 if align == "centre" else 6, 0)
        if shortcut and self.width_of(words) + font.width_of(shortcut) + 6 <= inner.width:
            corner, rest = inner.cut_right(font.width_of(shortcut) + 1, 3)
            self.label(corner, shortcut, colors.faded(colors.TEXT, 1 if is_glyph(shortcut) else 0.55))
            is_clear = align == "centre" and self.width_of(words) + 2 * corner.width + 8 <= inner.width
            inner = inner if is_clear else rest
        is_whole = self.label(inner, words, colors.TEXT if press else colors.FAINT, align)
        if press:
            self.spot(key, rect, press, tip="" if is_whole else words)

    def buttons(
        self, rect: Rect, choices: Sequence[tuple[Words, Effect | None]], shortcuts: Sequence[str] = ()
    ) -> Rect:
        """A row along the bottom. Returns the room above."""
        row, rest = rect.cut_bottom(BUTTON_HEIGHT, 6)
        row = row.centred(
            len(choices) * max(96, *(self.width_of(words) + 20 for words, _ in choices)), row.height
        )
        for place, (words, press), shortcut in zip(
            row.columns(len(choices)), choices, chain(shortcuts, repeat("")), strict=False
        ):
            self.button(place, words, press, shortcut=shortcut)
        return rest

    def rows(
        self, name: str, rect: Rect, count: int, height: float, gap: float = 2, reveal: int | None = None
    ) -> Iterator[tuple[int, Rect]]:
        """The rows that are in view, of a list that scrolls. `reveal` is brought into view the first time."""
        is_new = name not in self._kept_scrollers
        scroller = self._kept_scrollers.setdefault(name, Scroller(rect))
        scroller.rect, scroller.count = rect, count
        scroller.shown = max(1, int((rect.height + gap) // (height + gap)))
        scroller.scroll(reveal - scroller.shown + 1 if is_new and reveal else 0)
        self.scrollers.append(scroller)
        if count > scroller.shown:
            track, rect = rect.cut_right(5, 3)
            self._scrollbar(name, track, scroller)
        for place, index in enumerate(range(scroller.first, min(count, scroller.first + scroller.shown))):
            self._row = scroller, index
            yield index, Rect(rect.x, rect.y + place * (height + gap), rect.width, height)
        self._row = None

    def _scrollbar(self, name: str, track: Rect, scroller: Scroller) -> None:
        length = max(8, track.height * scroller.shown // scroller.count)
        start = (track.height - length) * scroller.first // (scroller.count - scroller.shown)
        self.box(track, colors.INK)
        self.box(Rect(track.x, track.y + start, track.width, length), colors.FAINT)
        above, below = track.inset(-2, 0).cut_top(start + length // 2)
        for way, step, place in (("up", -1, above), ("down", 1, below)):
            press = partial(scroller.scroll, step * scroller.shown)
            self.hotspots.append(Hotspot((name, way), place, press, takes_focus=False, scrolls=scroller))

    def document(self, name: str, rect: Rect, paragraphs: Sequence[tuple[Words, Color]]) -> None:
        """Text of any length, which scrolls."""
        lines = [
            (line, color) for words, color in paragraphs for line in self.wrap(words, rect.width - 8) or ("",)
        ]
        for index, row in self.rows(name, rect, len(lines), LINE, gap=0):
            self.label(row, *lines[index])
