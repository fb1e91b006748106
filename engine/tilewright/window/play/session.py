"""A game being played, with what is kept of it: the autosave, the play time, the journal and the score."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from tilewright.errors import Error
from tilewright.game import Game
from tilewright.mods.text import Text
from tilewright.profile.records import Run
from tilewright.rules.events import Event
from tilewright.saves.store import slots
from tilewright.saves.store.autosave import Autosaver
from tilewright.window.screens.dialogs import Dialog
from tilewright.window.thumbnails import thumbnail
from tilewright.window.toolkit.ui import Action

if TYPE_CHECKING:
    from tilewright.window.app import App

THUMBNAIL_SECONDS = 5
LONGEST_THOUGHT = 60
"""Of a longer gap between moves, only this much counts as play time."""


class Session:
    def __init__(self, app: "App", game: Game, *, is_kept: bool = True) -> None:
        """Unless `is_kept`, nothing is written unasked: as suits a picture, a replay or a trial."""
        self.app, self.game = app, game
        self.is_best_score = False
        self._autosaver = Autosaver(game) if is_kept else None
        self._warning: Dialog | None = None
        self._moved_at = app.now
        self._pictured_at = float("-inf")
        self.refresh()

    def refresh(self) -> None:
        """After anything has changed the game."""
        scene = self.scene = self.game.scene()
        if self._autosaver is None:
            return
        if self.app.now - self._pictured_at > THUMBNAIL_SECONDS or scene.status != "playing":
            self._take_picture()
        lying = [item for pile in (*scene.piles, *scene.containers) for item in pile.items]
        items = [item.look.type for item in (*scene.inventory, *scene.equipment.values(), *lying) if item]
        foes = [entity.look.type for entity in scene.entities if entity.is_hostile]
        self.app.attempt(lambda: self.app.records.meet("item", items))
        self.app.attempt(lambda: self.app.records.meet("entity", foes))

    def _take_picture(self) -> None:
        self.game.extras.thumbnail, self._pictured_at = thumbnail(self.app.art, self.scene), self.app.now

    def act(self, move: str) -> list[Event]:
        game, was_playing = self.game, self.game.status == "playing"
        if was_playing:
            game.extras.play_seconds += min(LONGEST_THOUGHT, self.app.now - self._moved_at)
        self._moved_at = self.app.now
        if move == "restart" and was_playing:
            self._record_score()
        happened = game.act(move)
        if was_playing and game.status != "playing":
            self._record_score()
        self.refresh()
        # Now, not in the next frame: by then a menu may be on top, or the process gone.
        self.keep_up()
        return happened

    def _record_score(self) -> None:
        game, self.is_best_score = self.game, False
        if self._autosaver is None or not game.turn or (game.status != "won" and game.score() <= 0):
            return
        is_modded = any(
            not request.is_shipped or request.path.parent.name == "mods" for request in game.content.requests
        )
        run = Run(
            score=game.score(),
            seed=game.seed,
            day=date.today(),
            won=game.status == "won",
            reloaded=game.extras.was_reloaded,
            modded=is_modded or bool(game.playthrough.skipped_hooks),
            game_id=game.extras.game_id,
        )
        try:
            self.is_best_score = self.app.records.add_run(game.scenario, run, game.definition.score.best)
        except Error as error:
            self.app.toast(str(error), is_bad=True)

    @property
    def is_unsaved(self) -> bool:
        return self._autosaver is not None and self._autosaver.failure is not None

    def keep_up(self) -> None:
        for news in self._autosaver.poke() if self._autosaver else ():
            self.app.toast(news, is_bad=self.is_unsaved)
            self.app.repaint()

    def flush(self) -> str | None:
        """Bring the autosave up to date. Returns why that failed, if it did."""
        try:
            if self._autosaver:
                self._take_picture()
                self._autosaver.flush()
        except Error as error:
            return str(error)
        return None

    def is_safe_to_leave(self, leave: Action) -> bool:
        """If the game cannot be saved, the player is asked whether to `leave` all the same."""
        failure = self.flush()
        if failure and self.app.top is not self._warning:
            choices = [(Text("Leave without saving"), leave)]
            self._warning = Dialog(self.app, Text("Your game is not saved"), [failure], choices, is_bad=True)
            self._warning.focus = "Cancel"
            self.app.open(self._warning)
        return failure is None

    def save(self, path: Path) -> bool:
        self._take_picture()
        try:
            self.game.save(path)
        except Error as error:
            self.app.open(Dialog(self.app, Text("The game was not saved"), [str(error)], is_bad=True))
            return False
        self.app.toast(Text("Saved."))
        for notice in self.game.notices:
            self.app.toast(notice, is_bad=True)
        return True

    def rescue(self) -> str | None:
        """It touches nothing but the game, since anything else may be what broke."""
        if self._autosaver is None:
            return None
        self._autosaver.flush()
        return str(slots.path_for(self._autosaver.slot))

    def secure(self) -> None:
        """Write all that is kept, as if this were the end."""
        if self.game.status == "playing":
            # A game without an end is scored by how far it has got.
            self._record_score()
        if failure := self.flush():
            self.app.toast(failure, is_bad=True)
