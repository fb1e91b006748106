"""What is kept of a game as it is played: the autosave, the play time, the things met, badges and scores."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Literal

from tilewright.errors import Error
from tilewright.game import Game
from tilewright.mods.text import Text
from tilewright.profile.records import Records, Run
from tilewright.rules.events import Event
from tilewright.saves.store import slots
from tilewright.saves.store.autosave import Autosaver
from tilewright.session.choices import changed_options, earned, level_badges, score_table
from tilewright.session.par import LevelClock, level_news
from tilewright.session.ports import FrontEnd
from tilewright.view.scene import Scene

THUMBNAIL_SECONDS = 5
LONGEST_THOUGHT = 60
"""Of a longer gap between moves, only this much counts as play time."""

Keeps = Literal["always", "once played", "never"]
"""A script on a pipe that only looks at a game is not worth a slot. A picture or a trial never is."""


class Keeper:
    def __init__(self, game: Game, front: FrontEnd, records: Records, keeps: Keeps) -> None:
        self._game, self._front, self._records = game, front, records
        self.is_best_score = False
        self.clock = LevelClock(game)
        self._seen_area: str | None = None
        self._autosaver = Autosaver(game) if keeps != "never" else None
        self._unplayed_revision = game.revision if keeps == "once played" else None
        self._moved_at = front.now
        self._pictured_at = float("-inf")

    @property
    def _saver(self) -> Autosaver | None:
        """None while nothing is to be written."""
        return None if self._game.revision == self._unplayed_revision else self._autosaver

    @contextmanager
    def _telling_failures(self) -> Iterator[None]:
        try:
            yield
        except Error as error:
            self._front.tell(error.words, is_bad=True)

    def act(self, move: str) -> list[Event]:
        game, was_playing = self._game, self._game.status == "playing"
        if was_playing:
            game.extras.play_seconds += min(LONGEST_THOUGHT, self._front.now - self._moved_at)
        self._moved_at = self._front.now
        if move == "restart" and was_playing:
            self._record_score()
        happened = game.act(move)
        if (finished := self.clock.follow(move)) and was_playing:
            self._record_level(*finished)
        if was_playing and game.status != "playing":
            self._record_score()
        return happened

    def see(self, scene: Scene) -> None:
        self._scene = scene
        if self._saver is None:
            return
        if self._front.now - self._pictured_at > THUMBNAIL_SECONDS or scene.status != "playing":
            self._take_picture()
        lying = [item for pile in (*scene.piles.near, *scene.containers) for item in pile.items]
        items = [item.look.type for item in (*scene.inventory, *scene.equipment.values(), *lying) if item]
        with self._telling_failures():
            self._records.meet("item", items)
            self._records.meet(
                "entity", [entity.look.type for entity in scene.entities.near if entity.is_hostile]
            )
        self._record_badges()

    def _record_badges(self) -> None:
        game, area = self._game, self._game.play.world.area.type
        # Those that it began with may have come from `--badge`, or from someone else's save.
        catalog, badges = game.content.catalog, game.badges - game.playthrough.badges
        if area != self._seen_area:
            self._seen_area, badges = area, badges | level_badges(catalog, game.scenario, area)
        if badges and (fresh := badges.intersection(catalog.badge) - earned(catalog, self._records)):
            for name in sorted(fresh.intersection(catalog.listed_badges)):
                self._front.show_badge(catalog.badge[name])
            with self._telling_failures():
                self._records.earn(fresh)

    def _record_level(self, area: str, turns: int) -> None:
        if self._saver is None:
            return
        title, par = self._game.content.catalog.area[area].title, self._game.definition.pars[area]
        self._front.tell(level_news(title, turns, par, self._records.levels.get(area)))
        with self._telling_failures():
            self._records.finish_level(area, turns)

    @property
    def score_table(self) -> str:
        return score_table(self._game.content.catalog, self._game.scenario, self._game.options)

    def _take_picture(self) -> None:
        extras = self._game.extras
        extras.thumbnail = self._front.thumbnail(self._scene) or extras.thumbnail
        self._pictured_at = self._front.now

    def _record_score(self) -> None:
        game, self.is_best_score = self._game, False
        if self._saver is None or not game.turn or (game.status != "won" and game.score() <= 0):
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
            options=changed_options(game.content.catalog, game.options),
            game_id=game.extras.game_id,
        )
        with self._telling_failures():
            self.is_best_score = self._records.add_run(self.score_table, run, game.definition.score.best)

    @property
    def is_unsaved(self) -> bool:
        return self._autosaver is not None and self._autosaver.failure is not None

    def keep_up(self) -> None:
        """Call after each move, and as time passes."""
        for news in self._saver.poke() if self._saver else ():
            self._front.tell(news, is_bad=self.is_unsaved)

    def flush(self) -> Error | None:
        """Bring the autosave up to date. Returns why that failed, if it did."""
        try:
            if self._saver:
                self._take_picture()
                self._saver.flush()
        except Error as error:
            return error
        return None

    def secure(self) -> Error | None:
        """Write all that is kept, as if this were the end. Returns as `flush` does."""
        if self._game.status == "playing":
            # A game without an end is scored by how far it has got.
            self._record_score()
        return self.flush()

    def rescue(self) -> Path | None:
        """It touches nothing but the game, since anything else may be what broke."""
        if self._autosaver is None:
            return None
        self._autosaver.flush()
        return slots.path_for(self._autosaver.slot)

    def save(self, slot: str | Path, done: Text | None = None) -> bool:
        self._take_picture()
        try:
            self._game.save(slot if isinstance(slot, Path) else slots.path_for(slot))
        except Error as error:
            self._front.report(Text("The game was not saved"), error)
            return False
        self._front.tell(done or Text("Saved."))
        for notice in self._game.notices:
            self._front.tell(notice, is_bad=True)
        return True
