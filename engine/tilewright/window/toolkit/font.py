"""The pixel font: its glyphs, their widths, and wrapping.

Each line of `font.txt` is a character, the row that it starts on, and its rows. Accented letters are composed
from those, and any other character is taken from an outline font.
"""

import unicodedata
from functools import cache, lru_cache
from importlib import resources, util
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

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
_SYSTEM_FONTS = ("DejaVuSans.ttf", "NotoSansCJK-Regular.ttc", "msyh.ttc", "malgun.ttf", "Arial Unicode.ttf")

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
def _outline_fonts() -> list[ImageFont.FreeTypeFont]:
    # Found without importing Arcade, so that text can be measured where there is no OpenGL.
    arcade = util.find_spec("arcade")
    folder = Path(arcade.origin or "").parent if arcade else Path()
    bundled = folder / "resources/system/fonts/ttf/Liberation/Liberation_Sans_Regular.ttf"
    fonts = []
    for name in (str(bundled), *_SYSTEM_FONTS):
        try:
            fonts.append(ImageFont.truetype(name, 10))
        except (OSError, ImportError):
            continue
    return fonts


def _traced(character: str, font: ImageFont.FreeTypeFont) -> Dots:
    picture = Image.new("1", (16, GLYPH_HEIGHT))
    ImageDraw.Draw(picture).text((1, CAPITAL_TOP + 7), character, fill=1, font=font, anchor="ls")
    dots = {(x, y) for x in range(16) for y in range(GLYPH_HEIGHT) if picture.getpixel((x, y))}
    left = min((x for x, _ in dots), default=0)
    return {(x - left, y) for x, y in dots}


@cache
def dots_of(character: str) -> frozenset[tuple[int, int]]:
    if character.isspace() or unicodedata.category(character) in ("Cc", "Cf", "Cs", "Mn"):
        return frozenset()
    if dots := _drawn(character):
        return frozenset(dots)
    for font in _outline_fonts():
        if (dots := _traced(character, font)) and dots != _traced("\uffff", font):
            return frozenset(dots)
    return frozenset(_dots(("####", *["#..#"] * 5, "####"), 0, CAPITAL_TOP))


@cache
def advance(character: str) -> int:
    return max((x + 2 for x, _ in dots_of(character)), default=3 if character.isspace() else 0)


def glyph_picture(character: str, is_outlined: bool) -> Image.Image:
    """White, with a shadow or an outline, and a margin of one pixel."""
    picture = Image.new("RGBA", (advance(character) + 1, GLYPH_HEIGHT + 2))
    around = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)] if is_outlined else [(0, 1)]
    for x, y in dots_of(character):
        for dx, dy in around:
            picture.putpixel((x + 1 + dx, y + 1 + dy), (20, 16, 32, 255 if is_outlined else 150))
    for x, y in dots_of(character):
        picture.putpixel((x + 1, y + 1), (255, 255, 255, 255))
    return picture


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
