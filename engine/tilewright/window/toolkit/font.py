"""The pixel font: its glyphs, their widths, and wrapping.

Each line of `font.txt` is a character, the row that it starts on, and its rows. Accented letters are composed
from those, and any other character is taken from an outline font.
"""

import unicodedata
from functools import cache, lru_cache
from importlib import resources

from PIL import Image, ImageDraw

from tilewright.window.toolkit import outlines

LINE = 11
"""From one line of text to the next."""
GLYPH_HEIGHT = 12
CAPITAL_TOP = 3
"""The rows above it are for accents."""

_LOOKALIKES = dict(zip("АВЕКМНОРСТХІаеорсухі’‘“”„−\t\xa0", 'ABEKMHOPCTXIaeopcyxi\'\'"""-  ', strict=True))
_ACCENTS = {
    "\u0300": ("#..", ".#."),
    "\u0301": ("..#", ".#."),
    "\u0302": (".#.", "#.#"),
    "\u0303": (".#.#", "#.#."),
    "\u0304": ("###",),
    "\u0306": ("#..#", ".##."),
    "\u0307": ("#",),
    "\u0308": ("#.#",),
    "\u030a": ("##", "##"),
    "\u030b": (".#.#", ".#.#"),
    "\u030c": ("#.#", ".#."),
}
_TAILS = {"\u0327": (".#", "##"), "\u0328": ("#.", ".#")}
_BOX = ("####", *["#..#"] * 5, "####")
_WIDEST = 30

Dots = set[tuple[int, int]]


def _dots(rows: list[str] | tuple[str, ...], left: int, top: int) -> Dots:
    return {(left + x, top + y) for y, row in enumerate(rows) for x, dot in enumerate(row) if dot == "#"}


@cache
def _drawings() -> dict[str, list[str]]:
    text = resources.files(__package__).joinpath("font.txt").read_text(encoding="utf-8")
    return {line[0]: line[2:].split() for line in text.splitlines()}


def _drawn(character: str) -> Dots | None:
    base, *accents = list(unicodedata.normalize("NFD", character))
    base = _LOOKALIKES.get(base, base)
    drawing = _drawings().get("ı" if base == "i" and accents else base)
    if drawing is None or any(accent not in _ACCENTS and accent not in _TAILS for accent in accents):
        return None
    dots, span = _dots(drawing[1:], 0, CAPITAL_TOP + int(drawing[0])), len(drawing[1])
    for accent in accents:
        rows = _ACCENTS.get(accent) or _TAILS[accent]
        top = CAPITAL_TOP + 7 if accent in _TAILS else max(0, min(y for _, y in dots) - 1 - len(rows))
        dots |= _dots(rows, (span - len(rows[0]) + 1) // 2, top)
    left = min(x for x, _ in dots)
    return {(x - left, y) for x, y in dots}


@cache
def _dots_of(character: str) -> frozenset[tuple[int, int]] | None:
    """None if it comes from an outline font. One that no font has is a box."""
    if character.isspace() or unicodedata.category(character) in ("Cc", "Cf", "Cs", "Mn"):
        return frozenset()
    if dots := _drawn(character):
        return frozenset(dots)
    return None if outlines.font_for(character) else frozenset(_dots(_BOX, 0, CAPITAL_TOP))


def is_traced(character: str) -> bool:
    return _dots_of(character) is None


@cache
def advance(character: str) -> int:
    if (dots := _dots_of(character)) is not None:
        return max((x + 2 for x, _ in dots), default=3 if character.isspace() else 0)
    left, _, right, _ = (face := _face_for(character)).getbbox(character)
    return min(_WIDEST, round(max(face.getlength(character), right - min(0, left))))


def _face_for(character: str, detail: float = 1) -> outlines.Face:
    return outlines.face_of(outlines.font_for(character) or "", outlines.SIZE * detail)


def glyph_size(character: str) -> tuple[int, int]:
    """With a margin of one unit."""
    return advance(character) + 1 + is_traced(character), GLYPH_HEIGHT + 2


def glyph_picture(character: str, is_outlined: bool, detail: float = 1) -> Image.Image:
    """White, with a shadow or an outline. A traced one has `detail` pixels to a unit."""
    width, height = glyph_size(character)
    ink = Image.new("L", (round(width * detail), round(height * detail)))
    if (dots := _dots_of(character)) is None:
        face = _face_for(character, detail)
        start = (round(detail) - min(0, face.getbbox(character)[0]), round((CAPITAL_TOP + 8) * detail))
        ImageDraw.Draw(ink).text(start, character, fill=255, font=face, anchor="ls")
    for x, y in dots or ():
        ink.putpixel((x + 1, y + 1), 255)
    picture, step = Image.new("RGBa", ink.size), max(1, round(detail / 2))
    around = [(dx, dy) for dx in (-step, 0, step) for dy in (-step, 0, step)] if is_outlined else [(0, step)]
    for offset in around:
        picture.paste((20, 16, 32, 255) if is_outlined else (12, 9, 19, 150), offset, ink)
    picture.paste((255, 255, 255, 255), (0, 0), ink)
    return picture.convert("RGBA")


def width_of(text: str) -> int:
    return max(0, sum(map(advance, text)) - 1)


def _fitting(text: str, width: float) -> int:
    """How many of its first characters fit."""
    used = -1
    for count, character in enumerate(text):
        used += advance(character)
        if used > width:
            return count
    return len(text)


def shortened(text: str, width: float) -> str:
    if width_of(text) <= width:
        return text
    return text[: _fitting(text, width - advance("…"))].rstrip() + "…"


@lru_cache(maxsize=512)
def wrap(text: str, width: float) -> tuple[str, ...]:
    """A word longer than a line is broken."""
    lines = []
    for paragraph in unicodedata.normalize("NFC", text).splitlines():
        rest = paragraph.rstrip()
        while (count := max(1, _fitting(rest, width))) < len(rest):
            space = rest.rfind(" ", 1, count + 1)
            cut = space if space > 0 else count
            lines.append(rest[:cut].rstrip())
            rest = rest[cut:].lstrip()
        lines.append(rest)
    return tuple(lines)
