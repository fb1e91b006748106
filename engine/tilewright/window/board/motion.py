"""One move's events laid out in time: who goes where, what is seen and what is heard.

The world has already changed by then. The next move simply replaces this, so input never waits.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from tilewright.coordinates import ONE_SQUARE
from tilewright.mods.catalog import Catalog
from tilewright.mods.translator import Translator
from tilewright.profile.settings import Settings
from tilewright.rules import events
from tilewright.view.scene import EntityView, Scene
from tilewright.window.board import effects
from tilewright.window.board.effects import Drawing, Sight
from tilewright.window.board.sounds import sound_of
from tilewright.window.toolkit import colors
from tilewright.window.toolkit.geometry import Point

STEP_SECONDS = 0.11
SWAP_SECONDS = 0.2
LUNGE_SECONDS = 0.18
FLASH_SECONDS = 0.1
FADE_SECONDS = 0.25
MOST_SIGHTS = 200


class Leg(NamedTuple):
    start: float
    seconds: float
    source: Point
    goal: Point
    hop: float = 2
    """Its height in art pixels."""
    returns: bool = False
    swerve: Point = (0, 0)
    """How far it bows out of the straight line, in squares."""


class Motion:
    def __init__(
        self, scene: Scene, catalog: Catalog, settings: Settings, translate: Translator, now: float
    ) -> None:
        """`scene` is the one before the events."""
        self.legs: dict[int, list[Leg]] = defaultdict(list)
        self.flashes: dict[int, float] = {}
        self.attacks: dict[int, float] = {}
        self.arrivals: dict[int, float] = {}
        self.departures: dict[int, float] = {}
        """Each of these gives, by entity, when it happens."""
        self.facings: dict[int, float] = {}
        self.sights: list[Sight] = []
        self.sounds: dict[str, float] = {}
        self.shake_at = -math.inf
        self.killer: int | None = None
        self.bumped: Point | None = None
        """The square that the player walked into."""
        self.has_player_died = False
        self.ends_at = now
        self.scene = scene
        self._cast = {entity.id: entity for entity in (scene.player, *scene.entities.so_far)}
        self._catalog, self._settings, self._translate = catalog, settings, translate
        self.is_lively = not settings.reduced_motion
        self._pace = int(self.is_lively)
        self._cue = now
        """When whatever comes next is seen: the player's own action at once, the answers to it after."""
        self._impact = now
        self._floaters: dict[Point, int] = defaultdict(int)

    def add(self, happened: Sequence[events.Event]) -> None:
        for event in happened:
            if self.has_player_died and isinstance(event, events.Healed):
                continue
            self._show(event)
            if sound := sound_of(event, self._catalog, self.scene.player.id):
                self.sounds.setdefault(
                    sound, self._impact if isinstance(event, events.Damaged) else self._cue
                )

    def place_of(self, entity: EntityView, now: float) -> tuple[float, float, float]:
        """Its square, and its height above the ground."""
        legs = self.legs.get(entity.id)
        if not legs:
            return entity.x, entity.y, 0
        leg = next((leg for leg in legs if now < leg.start + leg.seconds), legs[-1])
        progress = max(0, min(1, (now - leg.start) / leg.seconds)) if leg.seconds else 1
        arch = math.sin(progress * math.pi)
        share = arch * 0.4 if leg.returns else progress
        (x, y), (to_x, to_y) = leg.source, leg.goal
        x, y = x + (to_x - x) * share, y + (to_y - y) * share
        if 0 < progress < 1:
            x, y = x + leg.swerve[0] * arch, y + leg.swerve[1] * arch
        return x, y, arch * leg.hop

    def pounce(self, attacker: EntityView, victim: EntityView) -> None:
        """The attacker that ended it lands on its victim, a little short so that both can be seen."""
        self.legs[attacker.id] = [leg for leg in self.legs[attacker.id] if not leg.returns]
        x, y, _ = self.place_of(attacker, math.inf)
        to_x, to_y, _ = self.place_of(victim, math.inf)
        self.attacks[attacker.id] = math.inf
        is_beside = self.scene.compass.distance((round(x), round(y)), (round(to_x), round(to_y))) <= 1
        if is_beside and attacker.size == victim.size == ONE_SQUARE:
            side = x - to_x or 0.8
            self._walk(attacker.id, (x, y), (to_x + side * 0.5, to_y - 0.3), 0.26, hop=10)
            self.facings[attacker.id] = -side

    def _middle(self, id: int, place: Point | None = None) -> Point:
        """Of an entity whose top left is there, or else where it ends up."""
        one = self._cast.get(id)
        x, y = place or self.place_of(self._cast[id], math.inf)[:2]
        return (x + (one.size[0] - 1) / 2, y + (one.size[1] - 1) / 2) if one else (x, y)

    def _standing(self, id: int, place: Point) -> EntityView | None:
        one = self._cast.get(id)
        return one and one._replace(x=round(place[0]), y=round(place[1]))

    def _way(self, id: int, place: Point, x: int, y: int) -> Point:
        """To a square, from the nearest that an entity fills while it is at that place."""
        one = self._standing(id, place)
        return one.way_to(x, y) if one else (x - place[0], y - place[1])

    def _walk(
        self, id: int, source: Point, goal: Point, seconds: float, hop: float, returns: bool = False
    ) -> Leg:
        legs = self.legs[id]
        start = legs[-1].start + legs[-1].seconds if legs else self._cue
        legs.append(Leg(start, seconds * self._pace, source, goal, hop, returns))
        self.ends_at = max(self.ends_at, start + legs[-1].seconds)
        if goal[0] != source[0]:
            self.facings[id] = goal[0] - source[0]
        return legs[-1]

    def _see(self, drawing: Drawing, seconds: float, start: float | None = None, moves: bool = True) -> None:
        if (self._pace or not moves) and len(self.sights) < MOST_SIGHTS:
            self.sights.append(Sight(self._impact if start is None else start, seconds, drawing))

    def _float(self, place: Point, text: str, color: colors.Color) -> None:
        if self._is_seen(place):
            above = (place[0], place[1] - 0.55 * self._floaters[place])
            self._floaters[place] += 1
            drawing = effects.floater(above, text[:60], color, self.scene.area.width, bool(self._pace))
            self._see(drawing, 0.7 + min(1, len(text) * 0.04), moves=False)

    def _is_seen(self, place: Point) -> bool:
        return self.scene.shows(int(place[0]), int(place[1]))

    def _show(self, event: events.Event) -> None:
        player, is_color_blind = self.scene.player.id, self._settings.color_blind
        match event:
            case events.Moved() if self._is_swap(event):
                self._show_swap(event)
            case events.Moved(entity, from_x, from_y, x, y):
                is_far = self.scene.compass.distance((from_x, from_y), (x, y)) > 1
                is_sliding = any(not leg.returns for leg in self.legs[entity.id])
                seconds = 0.16 if is_far else 0.05 if is_sliding else STEP_SECONDS
                leg = self._walk(entity.id, (from_x, from_y), (x, y), seconds, 0 if is_sliding else 2)
                if entity.id == player:
                    self._impact = leg.start + leg.seconds
            case events.Bumped(entity, x, y) if entity.id in self._cast:
                here = self.place_of(self._cast[entity.id], math.inf)[:2]
                dx, dy = self._way(entity.id, here, x, y)
                self._walk(entity.id, here, (here[0] + dx, here[1] + dy), STEP_SECONDS, 0, returns=True)
                self.bumped = (x, y) if entity.id == player else self.bumped
            case events.Attacked():
                self._show_attack(event)
            case events.Damaged(entity, amount, source, x, y):
                self.flashes[entity.id] = self._impact
                color = colors.danger_color(is_color_blind) if entity.id == player else colors.GOLD
                if entity.id == player:
                    self.shake_at = self._impact
                    self.killer = source.id if source else None
                if entity.id not in self._cast or self._cast[entity.id].max_hp != 1:
                    self._float(self._middle(entity.id, (x, y)), f"-{amount}", color)
                self._see(effects.burst(self._middle(entity.id, (x, y)), color, 6, 10), 0.3)
            case events.Healed(entity, amount, x, y):
                self._float(self._middle(entity.id, (x, y)), f"+{amount}", colors.good_color(is_color_blind))
            case events.Died(entity, _, x, y) if entity.id == player:
                self.has_player_died = True
                self._see(effects.burst(self._middle(player, (x, y)), colors.RED, 16, 18), 0.5)
            case events.Died(entity, _, x, y) | events.Removed(entity, x, y) if entity.id in self._cast:
                self.departures[entity.id] = self._impact + FLASH_SECONDS * self._pace
                gone = self._cast[entity.id]
                sparks = colors.rgb(gone.look.color), 14 * max(gone.size), 13 * max(gone.size)
                self._see(effects.burst(self._middle(entity.id, (x, y)), *sparks), 0.45)
            case events.Spawned(entity, _, _):
                self.arrivals[entity.id] = self._impact
            case events.StatusGained(entity, status, _) if entity.id in self._cast:
                definition = self._catalog.status[status]
                self._float(
                    self._middle(entity.id), self._translate(definition.title), colors.rgb(definition.color)
                )
            case events.PickedUp(_, item, _, x, y) if item.type in self._catalog.item and self._is_seen(
                (x, y)
            ):
                if sprite := self._catalog.item[item.type].sprite:
                    self._see(effects.picture((x, y - 0.4), sprite, rise=9), 0.4)
            case events.Used(_, _, x, y):
                self._see(effects.flash((x, y), colors.WHITE), 0.2)
            case events.Performed(_, action, x, y):
                place = self._middle(player) if x is None or y is None else (x, y)
                self._see(effects.flash(place, colors.rgb(self._catalog.action[action].color)), 0.25)
            case events.SideChanged(entity, _) if entity.id in self._cast:
                self._see(effects.burst(self._middle(entity.id), colors.SKY, 12), 0.45)
            case events.Effect():
                self._show_effect(event)
            case events.Won():
                here = self._middle(player)
                for index, color in enumerate((colors.GOLD, colors.SKY, colors.RED, colors.GREEN)):
                    self._see(effects.burst(here, color, 22, 44), 0.9, self._impact + index * 0.15)
        self.ends_at = max(self.ends_at, self._impact + (FLASH_SECONDS + FADE_SECONDS) * self._pace)

    def _is_swap(self, event: events.Moved) -> bool:
        """Whether someone takes the square that the player has just left for theirs."""
        legs, id = self.legs.get(self.scene.player.id), event.entity.id
        if not legs or id == self.scene.player.id or self.legs.get(id) or legs[-1].returns:
            return False
        return (legs[-1].goal, legs[-1].source) == ((event.from_x, event.from_y), (event.x, event.y))

    def _show_swap(self, event: events.Moved) -> None:
        """The player hops, and the other goes round, so that neither passes through the other."""
        own, id = self.legs[self.scene.player.id], event.entity.id
        leg = own[-1] = own[-1]._replace(seconds=SWAP_SECONDS * self._pace, hop=5)
        theirs = self._walk(id, leg.goal, leg.source, SWAP_SECONDS, 0)
        swerve = (0, 0.3) if event.y == event.from_y else (0.6, 0)
        self.legs[id][-1] = theirs._replace(start=leg.start, swerve=swerve)
        self._impact = leg.start + leg.seconds

    def _show_attack(self, event: events.Attacked) -> None:
        id, source, goal = event.entity.id, (event.from_x, event.from_y), (event.x, event.y)
        is_player, (dx, dy) = id == self.scene.player.id, self._way(id, source, *goal)
        distance = math.hypot(dx, dy)
        if not is_player:
            self._cue = max(self._cue, min(self._impact + 0.05 * self._pace, self._cue + 0.15))
        # A swipe at a foe is reported as a bump and then an attack: show one lunge, not two.
        self.legs[id] = [leg for leg in self.legs[id] if not leg.returns]
        towards = (source[0] + dx / max(1, distance), source[1] + dy / max(1, distance))
        leg = self._walk(id, source, towards, LUNGE_SECONDS, 0, returns=True)
        self.attacks[id] = leg.start
        self._impact = leg.start + leg.seconds / 2
        if event.projectile or (distance > 1.5 and len(event.squares) == 1):
            seconds = min(0.3, 0.06 + 0.035 * distance)
            start, has_diagonals = (goal[0] - dx, goal[1] - dy), self.scene.compass.has_diagonals
            self._see(effects.projectile(start, goal, event.projectile, has_diagonals), seconds, leg.start)
            self._impact = leg.start + seconds * self._pace
        for square in event.squares if len(event.squares) > 1 else ():
            self._see(effects.flash(square, colors.TEXT if is_player else colors.RED), 0.25)
        if is_player:
            self._cue = self._impact
        elif victim := self._standing(self.scene.player.id, self.place_of(self.scene.player, math.inf)[:2]):
            self.killer = id if any(victim.covers(*square) for square in event.squares) else self.killer

    def _show_effect(self, event: events.Effect) -> None:
        here = self._middle(self.scene.player.id)
        place = (here[0] if event.x is None else event.x, here[1] if event.y is None else event.y)
        color = colors.rgb(event.color) if event.color else colors.TEXT
        if event.kind == "burst":
            self._see(effects.burst(place, color, 16, 18), 0.5)
        elif event.kind == "flash":
            self._see(effects.flash(place, color), 0.35, moves=False)
        elif event.kind == "text" and event.text:
            self._float(place, event.text.render(self._translate), color)
        elif event.kind == "sprite" and event.sprite:
            self._see(effects.picture(place, event.sprite), 0.6, moves=False)
        elif event.kind == "shake":
            self.shake_at = self._impact
