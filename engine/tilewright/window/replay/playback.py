"""Where a replay stands and where it is going. Long jumps are spread over frames."""

from copy import copy
from time import monotonic

from tilewright.rules.events import Event
from tilewright.search.replay import Replay

SPEEDS = (0.5, 1, 2, 4, 8, 16)
MOVE_SECONDS = 0.25
"""At a speed of 1."""
WORK_SECONDS = 0.03
"""Of each frame, while jumping or looking ahead."""


class Playback:
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.target = 0
        """The position that is wanted. The replay's own is behind it during a jump."""
        self.speed: float = 1
        self.differing_move: int | None = None
        """The position just after the first move that went otherwise."""
        self.scout = copy(replay)
        """Runs ahead on a game of its own, so that a difference is known before it is reached."""
        self.scout.rewind()

    @property
    def length(self) -> int:
        return len(self.replay.moves)

    @property
    def is_jumping(self) -> bool:
        return self.replay.position != self.target

    @property
    def is_scouting(self) -> bool:
        return self.differing_move is None and not self.scout.is_over

    def change_speed(self, step: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + step, len(SPEEDS) - 1))]

    def step(self) -> list[Event]:
        happened = self.replay.step()
        self.target = self.replay.position
        return happened

    def jump_to(self, position: int) -> None:
        self.target = max(0, min(position, self.length))

    def work_on_jump(self) -> None:
        until = monotonic() + WORK_SECONDS
        if self.target < self.replay.position:
            self.replay.rewind()
        while self.is_jumping and monotonic() < until:
            self.replay.step()

    def look_ahead(self) -> None:
        until = monotonic() + WORK_SECONDS / 3
        while self.is_scouting and monotonic() < until:
            self.scout.step()
            if self.scout.differs_at is not None:
                self.differing_move = self.scout.position
