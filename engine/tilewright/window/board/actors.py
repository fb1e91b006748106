"""Draws the items and entities of a scene, wherever their motion has them."""

import math
from collections import Counter
from collections.abc import Mapping

from tilewright.coordinates import ONE_SQUARE, Box, Square
from tilewright.view.scene import EntityView, Layer, Scene
from tilewright.window.board.motion import FADE_SECONDS, FLASH_SECONDS, LUNGE_SECONDS, Motion
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.art import SQUARE, Art
from tilewright.window.toolkit.canvas import Canvas
from tilewright.window.toolkit.colors import Color
from tilewright.window.toolkit.geometry import Rect

_MOST_PIPS = 7
_FAN = ((0, 0), (4, -3), (-4, -3), (0, -5))
_Placed = tuple[EntityView, float, float, float]


def draw_piles(art: Art, canvas: Canvas, scene: Scene, in_view: Box) -> None:
    for pile in scene.piles.within(in_view):
        x, y = pile.x * SQUARE, pile.y * SQUARE
        art.stand(canvas, "core:shadow", x, y)
        for depth, item in reversed(list(enumerate(pile.items[:3]))):
            art.look(canvas, item.look, x + depth * 2, y - 1 - depth * 2)


def draw_entities(
    art: Art,
    canvas: Canvas,
    scene: Scene,
    motion: Motion,
    facings: Mapping[int, float],
    in_view: Box,
    now: float,
    is_color_blind: bool,
) -> set[Square]:
    """Returns the squares of the large ones."""
    present = {entity.id: entity for entity in (scene.player, *scene.entities.within(in_view))}
    leaving = {
        one.id: one
        for one in motion.scene.entities.so_far
        if now < motion.departures.get(one.id, -1) + FADE_SECONDS
    }
    cast = [one for one in {**leaving, **present}.values() if in_view.meets(one.x, one.y, one.size)]
    placed = [(entity, *motion.place_of(entity, now)) for entity in cast]
    if not all(entity.is_solid for entity in cast):
        placed = _fanned_out(placed)
    # Nothing hides the player but whoever has pounced on them.
    placed.sort(
        key=lambda each: (
            motion.attacks.get(each[0].id) == math.inf,
            each[0] is scene.player,
            each[0].is_solid,
            each[2] + each[0].size[1],
        )
    )
    hidden: set[Square] = set()
    for entity, x, y, _height in placed:
        left, top, size = x * SQUARE, y * SQUARE, 1
        if entity.size != ONE_SQUARE:
            hidden.update(entity.squares)
            (across, down), size = entity.size, min(entity.size)
            _draw_base(canvas, Rect(left, top, across * SQUARE, down * SQUARE), _color(entity, motion, now))
            left, top = left + (across - size) * SQUARE / 2, top + (down - size) * SQUARE
        art.stand(canvas, "core:shadow", left, top + 1, size)
        if entity.is_ally and entity is not scene.player:
            art.stand(canvas, "core:ally_ring", left, top + 2, size, colors.good_color(is_color_blind))
    has_fallen = scene.status == "lost" or motion.has_player_died
    for entity, x, y, height in placed:
        left, top, flip = x * SQUARE, y * SQUARE - height, facings.get(entity.id, 1) < 0
        color, began = _color(entity, motion, now), motion.attacks.get(entity.id)
        is_attacking = began is not None and (began == math.inf or began <= now < began + LUNGE_SECONDS * 1.5)
        look, times = entity.look, 1.0
        if entity.death_sprite and entity is scene.player and has_fallen:
            look = look._replace(layers=(Layer(entity.death_sprite),))
        elif entity.attack_sprite and is_attacking:
            look = look._replace(layers=(Layer(entity.attack_sprite),))
        if entity.size != ONE_SQUARE:
            left, top, times = art.spread(look, entity.size, left, top)
        art.look(canvas, look, left, top, times, color, flip)
    for entity, x, y, _height in placed:
        if entity.id in present and now >= motion.arrivals.get(entity.id, now):
            _draw_statuses(art, canvas, entity, x * SQUARE, y * SQUARE, entity is scene.player)
            _draw_health(canvas, entity, x * SQUARE, y * SQUARE, is_color_blind)
            if entity.is_ally and entity is not scene.player:
                color = colors.good_color(is_color_blind)
                canvas.picture(art.sprite("core:ally"), x * SQUARE - 1, y * SQUARE - 2, 1, color)
    return hidden


def _fanned_out(placed: list[_Placed]) -> list[_Placed]:
    """Each that shares its square peeps out from behind those above it."""
    above = Counter(square for each in placed if each[0].is_solid for square in each[0].squares)
    fanned = []
    for entity, x, y, height in reversed(placed):
        if not entity.is_solid and entity.size == ONE_SQUARE:
            dx, dy = _FAN[min(above[entity.x, entity.y], len(_FAN) - 1)]
            above[entity.x, entity.y] += 1
            x, y = x + dx / SQUARE, y + dy / SQUARE
        fanned.append((entity, x, y, height))
    return fanned[::-1]


def _draw_base(canvas: Canvas, place: Rect, color: Color) -> None:
    """Beneath a large entity, whose picture alone may not tell which squares it fills."""
    canvas.fill(place.inset(2), colors.faded(colors.INK, 0.14 * color[3]))
    canvas.outline(place.inset(1), colors.faded(colors.INK, 0.3 * color[3]), is_rounded=True)


def _color(entity: EntityView, motion: Motion, now: float) -> Color:
    if motion.is_lively and 0 <= now - motion.flashes.get(entity.id, -math.inf) < FLASH_SECONDS:
        return colors.BLEACH
    if entity.id in motion.departures and now >= motion.departures[entity.id]:
        left = 1 - (now - motion.departures[entity.id]) / FADE_SECONDS if motion.is_lively else 0
        return colors.faded(colors.WHITE, max(0, left))
    if entity.id in motion.arrivals and motion.is_lively:
        return colors.faded(colors.WHITE, max(0, min(1, (now - motion.arrivals[entity.id]) / FADE_SECONDS)))
    return colors.WHITE


def _draw_statuses(art: Art, canvas: Canvas, entity: EntityView, x: float, y: float, is_player: bool) -> None:
    """Timed ones first. The player's own traits are no news, and would hang there all game."""
    if entity.statuses:
        shown = [one for one in entity.statuses if one.turns is not None]
        shown += [one for one in entity.statuses if one.turns is None and not is_player]
        for index, status in enumerate(shown[:3]):
            art.look(
                canvas, status.look, x + entity.size[0] * SQUARE - 6 - index * 6, y - 3, canvas.crisp(0.5)
            )


def _draw_health(canvas: Canvas, entity: EntityView, x: float, y: float, is_color_blind: bool) -> None:
    hp, most = entity.hp, entity.max_hp
    if not hp or not most or most < 2 or not (hp < most or entity.is_hostile):
        return
    color = colors.danger_color(is_color_blind) if entity.is_hostile else colors.good_color(is_color_blind)
    across, down = entity.size
    width, y = across * SQUARE, y + (down - 1) * SQUARE
    if most <= _MOST_PIPS:
        step = (3 if most <= 5 else 2) * across
        left = x + (width - most * step) // 2
        canvas.fill((left, y + 14, most * step + 1, 3), colors.INK)
        for pip in range(most):
            canvas.fill((left + 1 + pip * step, y + 15, step - 1, 1), color if pip < hp else colors.EDGE)
    else:
        canvas.fill((x, y + 14, width, 3), colors.INK)
        canvas.fill((x + 1, y + 15, width - 2, 1), colors.EDGE)
        canvas.fill((x + 1, y + 15, max(1, round((width - 2) * min(1, hp / most))), 1), color)
