"""A stick or a d-pad, as the direction key that it stands for."""

from math import atan2, cos, degrees, hypot, radians, sin

from tilewright.session.buttons import PAD, WAYS
from tilewright.window.app import App
from tilewright.window.pane import NEVER
from tilewright.window.toolkit.geometry import Point

PUSHED, LET_GO = 0.55, 0.35
"""Of a stick's travel. They differ, so that a trembling thumb does not press twice."""
STICKINESS = 12
"""In degrees: how far past its edge a direction is kept."""
SETTLING_SECONDS = 0.06
"""The halves of a diagonal never come quite together, and a stick let go swings past its middle."""
SWING_SECONDS = 0.1

_KEYS = {way: PAD + name for name, way in WAYS.items()}
_CENTRE = (0, 0)
Way = tuple[int, int]


class Steering:
    def __init__(self, is_stick: bool) -> None:
        self._is_stick = is_stick
        self._way = self._held = self._last = _CENTRE
        """Where it points, what the App has been told, and what that was before it was let go."""
        self._due = NEVER
        self._let_go_at = -NEVER
        self._is_swing = False

    @property
    def is_centred(self) -> bool:
        return self._way == _CENTRE

    def _way_of(self, vector: Point, has_diagonals: bool) -> Way:
        (x, y), way = vector, self._way
        if hypot(x, y) < (PUSHED if self.is_centred else LET_GO):
            return _CENTRE
        if not self._is_stick and not has_diagonals and x and y:
            # A thumb that rocks onto a second arm has not chosen it until it leaves the first.
            return way if way in ((x, 0), (0, y)) else (0, round(y))
        sector, angle = 45 if has_diagonals else 90, degrees(atan2(y, x))
        astray = abs((angle - degrees(atan2(way[1], way[0])) + 180) % 360 - 180)
        if self._held == way != _CENTRE and astray < sector / 2 + STICKINESS:
            return way
        nearest = radians(round(angle / sector) * sector)
        return round(cos(nearest)), round(sin(nearest))

    def move(self, app: App, vector: Point, has_diagonals: bool) -> None:
        """Down is positive."""
        way = self._way_of(vector, has_diagonals)
        if way == self._way:
            return
        if way == _CENTRE:
            if self._held == _CENTRE and not self._is_swing:
                # A tap too short to have settled.
                self._tell(app)
            self.let_go(app)
            return
        if self.is_centred:
            is_back = way[0] * self._last[0] + way[1] * self._last[1] < 0
            self._is_swing = self._is_stick and is_back and app.now - self._let_go_at < SWING_SECONDS
        elif self._held == _CENTRE and not self._is_stick and all(self._way) and not all(way):
            self._tell(app)
        # Even with no wait it is told at the next update, by when both of a stick's axes have come.
        is_unsure = has_diagonals or self._is_swing or (self._is_stick and self._held != _CENTRE)
        self._way, self._due = way, app.now + SETTLING_SECONDS * is_unsure

    def update(self, app: App) -> float:
        """Returns the seconds until it wants calling again."""
        if app.now >= self._due:
            self._tell(app)
        return self._due - app.now

    def _tell(self, app: App) -> None:
        before, self._held, self._due = self._held, self._way, NEVER
        if before == self._way:
            return
        is_new_arm = any(now and now != then for now, then in zip(self._way, before, strict=True))
        if before != _CENTRE:
            app.inputs.release_key(_KEYS[before])
        if before == _CENTRE or (is_new_arm and not self._is_stick):
            app.inputs.press_key(_KEYS[self._way])
        else:
            # Drifting into another direction is no decision, so it gets only what a held key would.
            app.inputs.hold_key(_KEYS[self._way])

    def let_go(self, app: App) -> None:
        if self._held != _CENTRE:
            app.inputs.release_key(_KEYS[self._held])
            self._last, self._let_go_at = self._held, app.now
        self._way = self._held = _CENTRE
        self._due = NEVER
