"""What outlasts a game, in `records.json`: best scores and levels, the journal of things met, and badges."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr, ValidationError

from tilewright import paths
from tilewright.errors import Error
from tilewright.files import keep_damaged, locked, reason_for, write_atomically
from tilewright.mods.files.syntax import DecodeError, decode_text
from tilewright.mods.text import Text

SCORES_KEPT = 10


class Run(BaseModel):
    model_config = ConfigDict(frozen=True, extra="allow", defer_build=True)

    score: int
    seed: int
    day: date
    won: bool
    reloaded: bool = False
    modded: bool = False
    options: dict[str, bool | int | str] = Field(default_factory=dict)
    """Those that were not at their defaults."""
    game_id: str = ""
    """A game has one entry, its best, however often it is continued or restarted."""

    @property
    def marks(self) -> list[Text]:
        return [Text("reloaded")] * self.reloaded + [Text("modded")] * self.modded


class Records(BaseModel):
    # Unknown keys are carried along: they may be a later version's.
    model_config = ConfigDict(extra="allow", defer_build=True)

    scores: dict[str, list[Run]] = Field(default_factory=dict)
    """By `score_table`, best first."""
    met: dict[str, list[str]] = Field(default_factory=dict)
    """The full names of the `entity` and `item` definitions that the player has seen."""
    badges: list[str] = Field(default_factory=list)
    levels: dict[str, int] = Field(default_factory=dict)
    """The fewest turns in which each area with a par has been finished."""

    _complaint: str | None = PrivateAttr(default=None)

    @property
    def complaint(self) -> str | None:
        """What was wrong with the file, for the player to see."""
        return self._complaint

    @classmethod
    def load(cls) -> "Records":
        try:
            return cls.model_validate_json(decode_text(_file().read_bytes()))
        except (FileNotFoundError, NotADirectoryError):
            return cls()
        except OSError as error:
            cause = reason_for(error)
        except DecodeError as error:
            cause = error.message.rstrip(".")
        except ValidationError as error:
            fault = error.errors()[0]
            cause = ": ".join(filter(None, (".".join(map(str, fault["loc"])), fault["msg"])))
        records = cls()
        records._complaint = (
            f"{_file()} cannot be read ({cause}). Scores, badges and the journal start afresh; it is kept."
        )
        return records

    def best(self, table: str) -> Run | None:
        return next(iter(self.scores.get(table, ())), None)

    def add_run(self, table: str, run: Run, best: Literal["lowest", "highest"]) -> bool:
        """Returns whether it beats all the others. A lowest score counts only after a win."""
        if best == "lowest" and not run.won:
            return False
        with self._changing():
            runs = [*self.scores.get(table, ()), run]
            runs.sort(key=lambda one: one.score, reverse=best == "highest")
            bests: dict[object, Run] = {}
            for place, one in enumerate(runs):
                bests.setdefault(one.game_id or place, one)
            self.scores[table] = list(bests.values())[:SCORES_KEPT]
        return runs[0] is run

    def finish_level(self, area: str, turns: int) -> None:
        if turns < self.levels.get(area, turns + 1):
            self.levels[area] = turns
            self._save()

    def meet(self, kind: str, names: Iterable[str]) -> None:
        if fresh := set(names).difference(self.met.get(kind, ())):
            # Noted first, so that a disk that refuses is not asked again at every move.
            self.met[kind] = sorted(fresh.union(self.met.get(kind, ())))
            self._save()

    def earn(self, badges: Iterable[str]) -> None:
        if fresh := set(badges).difference(self.badges):
            self.badges = sorted(fresh.union(self.badges))
            self._save()

    def refresh(self) -> "Records":
        """Takes in what other running copies have written, and returns that."""
        stored = self.load()
        self.scores.update(stored.scores)
        for kind, names in stored.met.items():
            self.met[kind] = sorted({*names, *self.met.get(kind, ())})
        self.badges = sorted({*self.badges, *stored.badges})
        for area, turns in stored.levels.items():
            self.levels[area] = min(turns, self.levels.get(area, turns))
        self.__pydantic_extra__ = {**(self.model_extra or {}), **(stored.model_extra or {})}
        return stored

    def _save(self) -> None:
        with self._changing():
            pass

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Writes the whole once it is changed, with nothing of another running copy's lost."""
        path = _file()
        try:
            with locked(path):
                stored = self.refresh()
                yield
                if stored.complaint:
                    keep_damaged(path)
                text = self.model_dump_json(indent=1, exclude=None if self.levels else {"levels"})
                write_atomically(path, text.encode())
        except OSError as error:
            raise Error(
                Text.of(
                    "Scores, badges and the journal could not be saved to {path}: {reason}.",
                    path=path,
                    reason=reason_for(error),
                )
            ) from None
        self._complaint = None


def _file() -> Path:
    return paths.home_folder() / "records.json"
