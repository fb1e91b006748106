"""Tells the player when a game with hints can no longer be won, and takes them back to when it could."""

from math import inf

from tilewright.mods.text import Text, Verbatim
from tilewright.search.prospects import Prospects
from tilewright.search.solver import Findings
from tilewright.session.ports import Controller

PAUSE_SECONDS = 0.25
"""It searches only this long after a move, so that a held key is not slowed."""
MEMORY_MB = 32


class Hope:
    def __init__(self, session: Controller) -> None:
        self._session, self._game = session, session.game
        self._subject: object = None
        self._prospects: Prospects | None = None
        self._seek_at = inf
        self._turn = 0
        self.findings = Findings()
        self.after("")

    @property
    def is_lost(self) -> bool:
        return self._prospects is not None and self._prospects.is_hopeless

    @property
    def is_settled(self) -> bool:
        return self._prospects.is_settled if self._prospects else not self._game.definition.hints

    @property
    def way_back(self) -> int:
        return self._prospects.way_back if self._prospects else 0

    def after(self, move: str) -> None:
        game, prospects = self._game, self._prospects
        subject = (game.play, game.play.hooks.index, game.play.world.area)
        is_onwards = subject == self._subject and move not in ("", "undo") and game.status == "playing"
        if subject != self._subject:
            self._subject, self.findings = subject, Findings()
        if prospects and is_onwards and self.is_lost and self.is_settled:
            further = prospects.way_back + game.turn - self._turn
            prospects.way_back = further if prospects.way_back and further <= game.undo_depth else 0
        else:
            self._prospects, self._seek_at = None, self._session.front.now + PAUSE_SECONDS
        self._turn = game.turn

    def update(self, seconds: float) -> float:
        """Call while the player thinks. Returns the seconds until it wants calling again."""
        if not self.is_settled and self._session.front.now >= self._seek_at:
            shown = self.is_lost, self.is_settled
            self._begun(MEMORY_MB).advance(seconds)
            if self.is_lost and shown != (self.is_lost, self.is_settled):
                self._session.front.show_notice()
        return inf if self.is_settled else max(0, self._seek_at - self._session.front.now)

    def settle(self, memory_mb: float = MEMORY_MB) -> None:
        """For a front end that has no frames."""
        while not self.is_settled:
            self._begun(memory_mb).advance(inf)

    def _begun(self, memory_mb: float) -> Prospects:
        self._prospects = self._prospects or Prospects(self._game, self.findings, memory_mb)
        return self._prospects

    def give_up(self) -> None:
        """Another search has proved it."""
        if not self.is_lost:
            self._prospects, self._seek_at = None, 0
            self._begun(MEMORY_MB).rule_out()

    def notice(self, rewind_key: str, restart_key: str) -> Text | None:
        if not self.is_lost:
            return None
        if self.way_back and rewind_key:
            return Text.of(
                "There is no way to win from here. {key} goes back {n|# turn|# turns}.",
                key=Verbatim(rewind_key),
                n=self.way_back,
            )
        if self.is_settled and restart_key and not self.way_back:
            return Text.of("There is no way to win from here. {key} starts again.", key=Verbatim(restart_key))
        return Text("There is no way to win from here.")

    def rewind(self) -> None:
        self._session.act(*["undo"] * self.way_back)
