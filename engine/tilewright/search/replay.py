"""Plays a game's recorded moves again, on a game of its own."""

from os import PathLike
from pathlib import Path
from typing import Self

from tilewright.content import Content
from tilewright.errors import SaveError
from tilewright.game import Game
from tilewright.mods.text import Text
from tilewright.rules.events import Event
from tilewright.saves.compatibility.aliases import Aliases
from tilewright.saves.compatibility.fit import require_scenario
from tilewright.saves.format.faults import Damage
from tilewright.saves.loader import read_save
from tilewright.saves.playthrough import Playthrough, Recording
from tilewright.saves.store import storage


class Replay:
    """A front end draws `game`, and calls `step` at its own pace. Raises SaveError."""

    game: Game
    position: int
    """How many of the moves have been made."""
    differs_at: int | None
    """The first turn, counting from 1, that went otherwise than it was recorded. The moves still go on."""

    def __init__(self, content: Content, playthrough: Playthrough) -> None:
        recording = playthrough.recording
        self.moves = list(recording.moves)
        self._content, self._playthrough = content, playthrough
        self._recording = Recording(recording.start, self.moves, list(recording.checksums))
        self._skipped_hooks = playthrough.skipped_hooks
        require_scenario(
            Aliases(content.catalog).now("scenario", playthrough.world.scenario), content.catalog
        )
        self.rewind()

    @classmethod
    def load(cls, content: Content, path: str | PathLike[str]) -> Self:
        """The file's own recording, even where loading the game would start a new one."""
        with storage.opened(Path(path)) as data:
            return cls(content, read_save(data).playthrough)

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(game.content, game.playthrough)

    def rewind(self) -> None:
        self.position, self.differs_at = 0, None
        if self._recording.start is None:
            self.game = Game.at_start_of(self._content, self._playthrough)
            if self._skipped_hooks:
                # Such a recording began with a restart, which kept the hooks off.
                self.game.playthrough.skipped_hooks = self._skipped_hooks
                self.game.act("restart")
            return
        try:
            self.game = Game.from_bytes(self._content, self._recording.start)
        except Damage as damage:
            raise SaveError(f"the recording is damaged: {damage.inside('recording', 'start')}") from None

    @property
    def is_over(self) -> bool:
        return self.position >= len(self.moves)

    @property
    def difference(self) -> Text | None:
        """What to tell the viewer."""
        if self.differs_at is None:
            return None
        return Text.of(
            "From turn {turn} on, this differs from the game that was played.", turn=self.differs_at
        )

    def step(self) -> list[Event]:
        """Make the next move, if there is one."""
        if self.is_over:
            return []
        checksums, turn = self.game.playthrough.recording.checksums, self.game.turn + 1
        kept_before = len(checksums)
        happened = self.game.act(self.moves[self.position])
        if self.differs_at is None and checksums[kept_before:] != [self._recording.checksums[self.position]]:
            self.differs_at = turn
        self.position += 1
        return happened

    def run(self) -> int | None:
        """Make all of the remaining moves. Returns `differs_at`."""
        while not self.is_over:
            self.step()
        return self.differs_at
