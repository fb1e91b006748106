"""Signs laid over the squares: marks, targets, dangers, the hint and the cursor."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from tilewright.coordinates import ONE_SQUARE, Box, Square
from tilewright.view.scene import Scene
from tilewright.window.board.motion import Motion
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.art import SQUARE, Art
from tilewright.window.toolkit.canvas import Canvas
from tilewright.window.toolkit.geometry import Rect

GLOW_DEPTH = 5
"""In art pixels."""


@dataclass
class Guides:
    """What a screen adds to the scene."""

    cursor: Square | None = None
    aim: Square | None = None
    """The target that the keyboard would use."""
    targets: tuple[Square, ...] = ()
    """Of the action that is being aimed. They are shown in place of the item's."""
    dangers: Mapping[Square, str] = field(default_factory=dict)
    route: tuple[Square, ...] = ()
    hint: Square | None = None
    refused: Square | None = None
    """Where the last move was no use."""


def _place(square: Square) -> Rect:
    return Rect(square[0] * SQUARE, square[1] * SQUARE, SQUARE, SQUARE)


def draw_glow(canvas: Canvas, scene: Scene, hue: colors.Color) -> None:
    """The difficulty's colour along the edges of the area."""
    area = scene.area
    whole = Rect(0, 0, area.width * SQUARE, area.height * SQUARE)
    for depth in range(GLOW_DEPTH):
        canvas.outline(whole.inset(depth), colors.faded(hue, 0.6 * (1 - depth / GLOW_DEPTH) ** 2))


def draw_beneath(
    art: Art, canvas: Canvas, scene: Scene, guides: Guides, in_view: Box, is_color_blind: bool
) -> None:
    danger, marks = colors.danger_color(is_color_blind), scene.marks.within(in_view)
    for square in {(mark.x, mark.y) for mark in marks if mark.is_danger}:
        canvas.fill(_place(square), colors.faded(danger, 0.3))
    for mark in marks:
        place = _place((mark.x, mark.y))
        if mark.sprite:
            art.stand(canvas, mark.sprite, place.x, place.y)
        elif mark.is_danger and mark.glyph == "!":
            art.stand(canvas, "core:danger", place.x, place.y)
        else:
            art.glyph(canvas, mark.glyph, place.x, place.y, 1, colors.rgb(mark.color))
    for square, certainty in guides.dangers.items():
        place = _place(square)
        canvas.stretch(
            art.sprite("core:hatching"), place, colors.faded(danger, 0.6 if certainty == "certain" else 0.3)
        )
        if certainty == "certain":
            canvas.outline(place, colors.faded(danger, 0.9), is_rounded=True)
    bright, dark = (colors.SKY, colors.FOCUS) if guides.targets else (colors.GOLD, colors.ACCENT)
    for square in (square for square in guides.targets or scene.targets if in_view.holds(*square)):
        # A tile that stands here is drawn already, and a fill would wash it out.
        if scene.squares[square[1]][square[0]].is_walkable:
            canvas.fill(_place(square).inset(1), colors.faded(bright, 0.16))
        canvas.outline(_place(square), bright, is_rounded=True)
        # The bright line alone is lost on sand and snow.
        canvas.outline(_place(square).inset(1), colors.faded(dark, 0.7))
    for square in guides.route:
        canvas.fill(_place(square).inset(6), colors.faded(colors.INK, 0.5))
        canvas.fill(_place(square).inset(7), colors.TEXT)


def draw_death(art: Art, canvas: Canvas, motion: Motion, now: float, is_color_blind: bool) -> None:
    """Over the scene of a death that the game goes on from: who died, and what they walked into."""
    danger, area = colors.danger_color(is_color_blind), motion.scene.area
    for depth, opacity in enumerate((0.8, 0.5, 0.25)):
        whole = Rect(0, 0, area.width * SQUARE, area.height * SQUARE)
        canvas.outline(whole.inset(depth * 2), colors.faded(danger, opacity), 2)
    x, y, _ = motion.place_of(motion.scene.player, now)
    art.stand(canvas, "core:skull", (x + (motion.scene.player.size[0] - 1) / 2) * SQUARE, y * SQUARE)
    if motion.bumped:
        art.stand(canvas, "core:cross", motion.bumped[0] * SQUARE, motion.bumped[1] * SQUARE, color=danger)


def draw_above(
    art: Art, canvas: Canvas, scene: Scene, guides: Guides, hidden: Collection[Square], is_color_blind: bool
) -> None:
    """`hidden` are the squares of large entities, which cover the highlights that lie beneath them."""
    bright = colors.SKY if guides.targets else colors.GOLD
    for target in guides.targets or scene.targets if hidden else ():
        if target in hidden:
            canvas.outline(_place(target), colors.faded(bright, 0.7), is_rounded=True)
    if guides.hint:
        _draw_hint(art, canvas, _place(guides.hint), is_taken=bool(scene.entities_on(*guides.hint)))
    for square, color in ((guides.aim, colors.GOLD), (guides.cursor, colors.WHITE)):
        if square:
            canvas.corners(_place(square).inset(-2), colors.INK, 6)
            canvas.corners(_place(square).inset(-1), color, 5)
            for one in scene.entities_on(*square)[:1]:
                if one.size != ONE_SQUARE:
                    body = Rect(one.x * SQUARE, one.y * SQUARE, one.size[0] * SQUARE, one.size[1] * SQUARE)
                    canvas.outline(body.inset(-1), colors.faded(color, 0.6), is_rounded=True)
    _draw_covered_marks(canvas, scene, colors.danger_color(is_color_blind))
    if guides.refused:
        art.stand(
            canvas, "core:cross", *_place(guides.refused)[:2], color=colors.danger_color(is_color_blind)
        )


def _draw_covered_marks(canvas: Canvas, scene: Scene, danger: colors.Color) -> None:
    """The player's picture covers the one mark that matters most."""
    own = Box.holding(scene.player.squares)
    marked = {(mark.x, mark.y) for mark in scene.marks.within(own) if mark.is_danger}
    for place in map(_place, marked if scene.status == "playing" else ()):
        canvas.outline(place.inset(-2), colors.INK, 3, is_rounded=True)
        canvas.outline(place.inset(-1), danger)
        flag = Rect(place.x - 3, place.y - 4, 7, 11)
        canvas.fill(flag, colors.INK)
        canvas.fill(flag.inset(1), danger)
        canvas.fill((flag.x + 3, flag.y + 2, 1, 5), colors.WHITE)
        canvas.fill((flag.x + 3, flag.y + 8, 1, 1), colors.WHITE)


def _draw_hint(art: Art, canvas: Canvas, place: Rect, is_taken: bool) -> None:
    """The bulb of the hint's button. An arrow would look like a foe's marked step."""
    canvas.outline(place.inset(-1), colors.INK, 3, is_rounded=True)
    canvas.outline(place, colors.WHITE, is_rounded=True)
    bulb = art.sprite("core:ui_hint")
    plate = place.inset(2).moved(0, -SQUARE * 0.75 * (is_taken and place.y > 0))
    canvas.fill(plate, colors.faded(colors.FOCUS, 0.85))
    canvas.picture(bulb, plate.centre[0] - bulb.width / 2, plate.centre[1] - bulb.height / 2)
