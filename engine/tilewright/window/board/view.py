"""A board on the screen. Give it each new scene with the events that led there, and ask it for canvases."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from tilewright.coordinates import Square
from tilewright.rules import events
from tilewright.view.scene import Scene
from tilewright.view.witness import witnessed
from tilewright.window.app import App
from tilewright.window.board import actors, guides
from tilewright.window.board.effects import Sight
from tilewright.window.board.ground import Ground
from tilewright.window.board.guides import Guides
from tilewright.window.board.layout import Layout
from tilewright.window.board.motion import Motion
from tilewright.window.pane import NEVER
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.art import SQUARE
from tilewright.window.toolkit.canvas import Canvas
from tilewright.window.toolkit.geometry import Point, Rect

SLIDE_SECONDS = 0.24
REVEAL_SECONDS = 0.2
DEATH_SECONDS = 0.9
"""How long the scene of a death stays, unless the player moves first."""
SHAKE_SECONDS = 0.22
TINT_STRENGTH = 0.1
"""More would turn one ground into another. The glow and the frame are what tell the colour."""


class Parting(NamedTuple):
    """The area that the player has just left, still on show."""

    motion: Motion
    ground: Ground
    direction: Square
    until: float


class BoardView:
    def __init__(self, app: App, scene: Scene) -> None:
        self.app = app
        self.scene = scene
        app.art.suit(scene.area.square_pixels)
        self.viewport = Rect(0, 0, *app.size)
        """The screen pixels that it may use."""
        self.guides = Guides()
        self.focus: Square | None = None
        """The square that a board too large to fit keeps in view, in place of the player's."""
        self.parting: Parting | None = None
        self.grave: Square | None = None
        """Where the player died, if that rebuilt the area."""
        self._ground = Ground()
        self._motion = self._new_motion(scene, -math.inf)
        self._sights: list[Sight] = []
        self._sounds: dict[str, float] = {}
        self._facings: dict[int, float] = {}
        self._revealed_at = -math.inf
        if scene.status == "lost":
            self._show_killer(self._motion, scene)

    def _new_motion(self, scene: Scene, now: float) -> Motion:
        app = self.app
        return Motion(scene, app.content.catalog, app.settings, app.translate, now)

    def show(self, scene: Scene, happened: Sequence[events.Event] = ()) -> None:
        now, before = self.app.now, self.scene
        self.scene, self.parting, self.grave = scene, None, None
        self.app.needs_drawing = True
        self.app.art.suit(scene.area.square_pixels)
        happened = witnessed(happened, before, scene)
        entries = [index for index, event in enumerate(happened) if isinstance(event, events.AreaEntered)]
        if any(isinstance(event, events.Undone | events.Restarted) for event in happened):
            self._sights, happened, before = [], happened[:1], scene
        elif entries:
            now = self._leave_area(before, happened[: entries[-1] + 1])
            happened, before = happened[entries[-1] + 1 :], scene
        self._motion = self._new_motion(before, now)
        self._motion.add(happened)
        if scene.status == "lost":
            self._show_killer(self._motion, scene)
        self._adopt(self._motion)
        present = {entity.id for entity in (scene.player, *scene.entities.so_far, *before.entities.so_far)}
        self._facings = {id: facing for id, facing in self._facings.items() if id in present or self.parting}

    def _adopt(self, motion: Motion) -> None:
        self._sights += motion.sights
        self._sounds.update(motion.sounds)
        self._facings.update(motion.facings)

    def _leave_area(self, before: Scene, happened: Sequence[events.Event]) -> float:
        """Returns when the new area takes over."""
        now, entry = self.app.now, happened[-1]
        assert isinstance(entry, events.AreaEntered)
        motion = self._new_motion(before, now)
        motion.add([event for event in happened if not isinstance(event, events.Spawned | events.Removed)])
        is_slide = bool(entry.dx or entry.dy)
        seconds = (SLIDE_SECONDS if is_slide else 0.45 if motion.sights else 0.14) * motion.is_lively
        if motion.has_player_died:
            seconds = DEATH_SECONDS
            self._show_killer(motion, before)
            x, y, _ = motion.place_of(before.player, math.inf)
            is_same_shape = (before.area.width, before.area.height) == (
                self.scene.area.width,
                self.scene.area.height,
            )
            self.grave = (round(x), round(y)) if is_same_shape else None
        self._sights = []
        motion.sights = [sight for sight in motion.sights if not is_slide]
        self._sounds.update(motion.sounds)
        self._facings.update({**motion.facings, **({before.player.id: entry.dx} if entry.dx else {})})
        self.parting = Parting(motion, self._ground, (entry.dx, entry.dy), now + seconds)
        self._ground = Ground()
        self._revealed_at = -math.inf if is_slide or not motion.is_lively else now + seconds
        return now + seconds

    def _show_killer(self, motion: Motion, scene: Scene) -> None:
        """Where no event names one, as in a game that was loaded, it is the foe beside the player."""
        player = scene.player
        beside = [
            one
            for one in scene.entities.near
            if one.attack_sprite
            and any(scene.compass.distance(one.way_to(*own), (0, 0)) == 1 for own in player.squares)
        ]
        named = [one for one in scene.entities.so_far if one.id == motion.killer]
        for attacker in (named or (beside if not motion.has_player_died else []))[:1]:
            motion.pounce(attacker, player)
            self._facings.update(motion.facings)

    def update(self) -> float:
        """Plays the sounds that are due. Returns the seconds until the next."""
        now = self.app.now
        for name in [name for name, time in self._sounds.items() if time <= now]:
            self.app.audio.play(name)
            del self._sounds[name]
        return min(self._sounds.values(), default=NEVER) - now

    @property
    def layout(self) -> Layout:
        return self._layout_of(self.scene, self._motion, self.focus)

    def _layout_of(self, scene: Scene, motion: Motion, focus: Square | None = None) -> Layout:
        legs = motion.legs.get(scene.player.id, ())
        is_walking = any(not leg.returns for leg in legs)
        at: Point = motion.place_of(scene.player, self.app.now if is_walking else math.inf)[:2]
        return Layout.of(scene.area, self.viewport, self.app.scale, focus or at)

    def square_at(self, point: Point) -> Square:
        """From the interface's units. It may be off the board."""
        return self.layout.square_at((point[0] * self.app.scale, point[1] * self.app.scale))

    def canvases(self) -> list[Canvas]:
        now, art, layout = self.app.now, self.app.art, self.layout
        if self.parting and now >= self.parting.until:
            self.parting = None
        self._sights = [sight for sight in self._sights if now < sight.start + sight.seconds]
        if (
            self.parting
            or self._sights
            or now < max(self._motion.ends_at, self._revealed_at + REVEAL_SECONDS)
        ):
            art.next_frame_at = now
        if self.parting is None:
            return [self._frame(self.scene, layout), *self._present(layout, (0, 0))]
        motion, ground, (dx, dy), until = self.parting
        old = self._layout_of(motion.scene, motion)
        if not (dx or dy):
            layers = self._layers(motion.scene, motion, ground, old, (0, 0), None)
            if motion.has_player_died:
                guides.draw_death(art, layers[-1], motion, now, self.app.settings.color_blind)
            self._draw_sights(layers[-1], motion.sights)
            return [self._frame(motion.scene, old), *layers]
        left = ((until - now) / SLIDE_SECONDS) ** 2
        across, down = dx * layout.window.width, dy * layout.window.height
        leaving = self._layers(
            motion.scene, motion, ground, old, (across * (left - 1), down * (left - 1)), None
        )
        return [
            self._frame(self.scene, layout),
            leaving[0],
            *self._present(layout, (across * left, down * left)),
        ]

    def _present(self, layout: Layout, shift: Point) -> list[Canvas]:
        layers = self._layers(self.scene, self._motion, self._ground, layout, shift, self.guides)
        self._draw_sights(layers[-1], self._sights)
        if 0 <= (progress := (self.app.now - self._revealed_at) / REVEAL_SECONDS) < 1:
            area = self.scene.area
            layers[-1].fill(
                (0, 0, area.width * SQUARE, area.height * SQUARE),
                colors.faded(colors.INK, 0.8 * (1 - progress)),
            )
        return layers

    def _draw_sights(self, canvas: Canvas, sights: Sequence[Sight]) -> None:
        for sight in sights:
            if 0 <= (progress := (self.app.now - sight.start) / sight.seconds) < 1:
                sight.draw(self.app.art, canvas, progress)

    def _layers(
        self, scene: Scene, motion: Motion, ground: Ground, layout: Layout, shift: Point, signs: Guides | None
    ) -> list[Canvas]:
        app, art, is_color_blind = self.app, self.app.art, self.app.settings.color_blind
        since = app.now - motion.shake_at
        is_shaking = motion.is_lively and 0 <= since < SHAKE_SECONDS
        shake = math.sin(since * 70) * layout.zoom * 1.5 * (1 - since / SHAKE_SECONDS) if is_shaking else 0
        origin = (round(layout.origin[0] + shift[0] + shake), round(layout.origin[1] + shift[1]))
        clip = layout.window if any(shift) or layout.scrolls else self.viewport.inset(-4 * app.scale)
        tiles, things = ground.canvas(art, scene, layout), Canvas(art.atlas, layout.zoom, origin, clip)
        tiles.origin, tiles.clip = origin, clip
        tiles.is_blended |= layout.zoom * SQUARE % art.square_pixels != 0
        if scene.area.is_generated_world:
            hue = colors.theme_color(scene.area.theme, is_color_blind)
            tiles.tint = colors.faded(hue, TINT_STRENGTH)
            guides.draw_glow(things, scene, hue)
        in_view = layout.in_view(scene.area)
        if signs and scene.status == "playing":
            guides.draw_beneath(art, things, scene, signs, in_view, is_color_blind)
        if signs and self.grave:
            art.stand(
                things, "core:skull", self.grave[0] * SQUARE, self.grave[1] * SQUARE, 1, (1, 1, 1, 0.75)
            )
        actors.draw_piles(art, things, scene, in_view)
        hidden = actors.draw_entities(
            art, things, scene, motion, self._facings, in_view, app.now, is_color_blind
        )
        if signs:
            guides.draw_above(art, things, scene, signs, hidden, is_color_blind)
        return [tiles, things]

    def _frame(self, scene: Scene, layout: Layout) -> Canvas:
        app, unit = self.app, max(1, int(self.app.scale))
        canvas, edge = Canvas(app.art.atlas, 1), colors.EDGE
        if scene.area.is_generated_world:
            edge = colors.theme_color(scene.area.theme, app.settings.color_blind)
            canvas.outline(layout.window.inset(-3 * unit), edge, unit, is_rounded=True)
        canvas.outline(layout.window.inset(-unit), colors.INK, unit)
        canvas.outline(layout.window.inset(-2 * unit), edge, unit, is_rounded=True)
        return canvas
