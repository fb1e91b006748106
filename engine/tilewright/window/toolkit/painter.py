"""Text, panels and pictures: the parts of the interface that are only looked at."""

from collections.abc import Sequence
from typing import Literal

from tilewright.mods.text import Text
from tilewright.mods.translator import Translator
from tilewright.session.buttons import is_glyph
from tilewright.view.scene import Look
from tilewright.window.toolkit import colors, font
from tilewright.window.toolkit.art import SQUARE, Art
from tilewright.window.toolkit.canvas import Canvas
from tilewright.window.toolkit.colors import Color
from tilewright.window.toolkit.font import LINE
from tilewright.window.toolkit.geometry import Rect

Words = Text | str
"""A Text is translated; a str, such as a slot's name, is shown as it is."""
Align = Literal["left", "centre", "right"]


class Painter:
    def __init__(self, art: Art, translate: Translator, scale: float, bounds: Rect) -> None:
        self.art = art
        self.canvas = Canvas(art.atlas, scale)
        self.bounds = bounds
        self.lines: list[tuple[str, Rect]] = []
        """Each line of text that was painted, and where."""
        self.dialog_place: tuple[Rect, Rect] | None = None
        """The whole of it, and the text of its title."""
        self.notice_place: Rect | None = None
        """Of a line that passing messages must leave clear."""
        self._translate = translate

    @property
    def title_size(self) -> float:
        """Crisp, but never smaller than other text."""
        return max(1, self.canvas.crisp(1.5))

    def say(self, words: Words) -> str:
        return words if isinstance(words, str) else words.render(self._translate)

    def width_of(self, words: Words) -> int:
        return font.width_of(self.say(words))

    def wrap(self, words: Words, width: float) -> tuple[str, ...]:
        return font.wrap(self.say(words), width)

    def label(
        self,
        rect: Rect,
        words: Words,
        color: Color = colors.TEXT,
        align: Align = "left",
        size: float = 1,
        is_outlined: bool = False,
    ) -> bool:
        """Centred in height. What is too wide is made smaller, then wrapped; returns False if it was cut."""
        text = self.say(words)
        if font.width_of(text) * size > rect.width:
            size = min(size, 1)
        lines = font.wrap(text, rect.width / size)
        smaller = self.canvas.crisp(0.8)
        if len(lines) == 2 and rect.height < 2 * LINE and smaller * self.canvas.scale >= 2:
            small_lines = font.wrap(text, rect.width / smaller)
            if len(small_lines) * LINE * smaller <= rect.height + 3:
                size, lines = smaller, small_lines
        room = max(1, int((rect.height + 3) // (LINE * size)))
        is_whole = len(lines) <= room
        if not is_whole:
            lines = (*lines[: room - 1], font.shortened(" ".join(lines[room - 1 :]) + "…", rect.width / size))
        # Two lines are set closer to stay inside a button.
        pitch = (
            min(LINE * size, (rect.height - 1) // 2)
            if len(lines) == 2 and rect.height < 2 * LINE
            else LINE * size
        )
        y = rect.y + (rect.height - (len(lines) - 1) * pitch - LINE * size) // 2
        for line in lines:
            width = font.width_of(line) * size
            x = rect.x + {"left": 0, "centre": (rect.width - width) // 2, "right": rect.width - width}[align]
            self.canvas.text(line, x, y, color, size, is_outlined)
            self.lines.append((line, Rect(x, y, width, LINE * size)))
            y += pitch
        return is_whole

    def box(self, rect: Rect, fill: Color, edge: Color | None = None) -> None:
        self.canvas.fill(rect.inset(1), fill)
        self.canvas.outline(rect, edge or fill, is_rounded=True)

    def panel(self, rect: Rect, edge: Color = colors.EDGE) -> Rect:
        """Returns the room inside."""
        self.canvas.outline(rect, colors.INK, is_rounded=True)
        self.canvas.fill(rect.inset(2), colors.PANEL)
        self.canvas.outline(rect.inset(1), edge)
        self.canvas.corners(rect.inset(1), colors.mixed(edge, colors.WHITE, 0.3), 3)
        self.canvas.fill((rect.x + 2, rect.bottom - 3, rect.width - 4, 1), colors.WELL)
        return rect.inset(6, 5)

    def dialog(self, title: Words, width: float, height: float, color: Color = colors.GOLD) -> Rect:
        """A titled panel in the middle of the screen, with that much room inside if it fits."""
        rect = self.bounds.inset(4).centred(width + 20, height + 42)
        self.canvas.fill(rect.moved(0, 3).inset(1), colors.faded(colors.INK, 0.5))
        self.panel(rect)
        head, rest = rect.inset(2).cut_top(24)
        self.canvas.fill(head, colors.WELL)
        self.canvas.fill((head.x, head.bottom, head.width, 1), colors.EDGE)
        self.label(head.inset(8, 0).moved(0, 1), title, color, "centre", self.title_size)
        self.dialog_place = rect, self.lines[-1][1] if self.lines else head
        return rest.inset(8, 7)

    def rule(self, rect: Rect) -> Rect:
        self.canvas.fill((rect.x, rect.y + 3, rect.width, 1), colors.BUTTON)
        return rect.cut_top(7)[1]

    def bar(self, rect: Rect, share: float, color: Color) -> None:
        self.box(rect, colors.WELL, colors.INK)
        inner = rect.inset(1)
        full = inner._replace(width=max(share > 0, round(inner.width * min(1, share))))
        self.canvas.fill(full, color)
        self.canvas.fill(full._replace(height=1), colors.faded(colors.WHITE, 0.35))
        self.canvas.fill(full.cut_bottom(1)[0], colors.faded(colors.INK, 0.3))

    def sprite(self, rect: Rect, name: str, color: Color = colors.WHITE, largest: float = 1) -> None:
        """In the middle, and as large as fits."""
        region = self.art.sprite(name)
        size = self.canvas.crisp(min(largest, rect.width / region.width, rect.height / region.height))
        x, y = rect.centre
        self.canvas.is_blended |= name in self.art.rescaled
        self.canvas.picture(region, x - region.width * size / 2, y - region.height * size / 2, size, color)

    def look(self, rect: Rect, look: Look, color: Color = colors.WHITE) -> None:
        width, height = self.art.extent(look)
        size = self.canvas.crisp(min(rect.width / width, rect.height / height))
        x, y = rect.centre
        self.art.look(self.canvas, look, x - SQUARE * size / 2, y + (height / 2 - SQUARE) * size, size, color)

    def icon(self, rect: Rect, icon: str | Look | None, color: Color = colors.WHITE) -> None:
        """A sprite by its name, a look, or nothing."""
        if isinstance(icon, Look):
            self.look(rect, icon, color)
        elif icon:
            self.sprite(rect, icon, color)

    def plate(self, rect: Rect, is_focused: bool, fill: Color = colors.BUTTON) -> None:
        """The raised face of a button."""
        if is_focused:
            fill = colors.FOCUS if fill == colors.BUTTON else colors.mixed(fill, colors.GOLD, 0.15)
        self.box(rect, fill, colors.GOLD if is_focused else colors.INK)
        inner = rect.inset(1)
        self.canvas.fill(inner.cut_top(1)[0], colors.faded(colors.WHITE, 0.16))
        self.canvas.fill(inner.cut_bottom(2)[0], colors.faded(colors.INK, 0.3))

    def keys(self, room: Rect, names: Sequence[Words]) -> None:
        """Key caps, from the left."""
        for words in names:
            if room.width < 13:
                return
            cap, room = room.cut_left(min(room.width, max(12, self.width_of(words) + 6)), 1)
            if not is_glyph(self.say(words)):
                self.box(cap._replace(height=13), colors.BUTTON, colors.EDGE)
            self.label(cap._replace(height=13).inset(3, 0), words, colors.TEXT, "centre")

    def prompts(self, buttons: Sequence[tuple[str, Words]]) -> None:
        """Along the foot of the screen, unless a dialog reaches it."""
        line = "    ".join(f"{button} {self.say(words)}" for button, words in buttons)
        foot = self.bounds.cut_bottom(LINE + 6)[0].inset(2, 1)
        if line and not (self.dialog_place and self.dialog_place[0].bottom > foot.y):
            chip = foot.cut_right(min(foot.width, font.width_of(line) + 12))[0]
            self.box(chip, colors.INK, colors.EDGE)
            self.label(chip, line, colors.TEXT, "centre")

    def field(self, rect: Rect, text: str, is_selected: bool = False) -> None:
        """A line being typed, showing its end."""
        self.box(rect, colors.INK, colors.SOFT)
        inner = rect.inset(5, 0)
        while font.width_of(text) > inner.width - 4:
            text = text[1:]
        if is_selected and text:
            self.canvas.fill(
                (inner.x - 1, rect.y + 3, font.width_of(text) + 2, rect.height - 6), colors.FOCUS
            )
        self.label(inner, text)
        self.canvas.fill((inner.x + font.width_of(text + "."), rect.centre[1] - 5, 1, 10), colors.GOLD)

    def tooltip(self, beside: Rect, text: str) -> None:
        lines = font.wrap(text, 220)
        width, height = max(map(font.width_of, lines), default=0) + 10, len(lines) * LINE + 6
        x = max(2, min(beside.centre[0] - width // 2, self.bounds.right - width - 2)) // 1
        y = beside.bottom + 2 if beside.bottom + height + 4 < self.bounds.bottom else beside.y - height - 2
        rect = Rect(x, max(2, y), width, min(height, self.bounds.height - 4))
        self.box(rect, colors.INK, colors.FAINT)
        self.label(rect.inset(5, 3), "\n".join(lines))
