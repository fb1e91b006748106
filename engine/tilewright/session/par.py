"""Pars: what a level or a whole game can be done in, and how the player measures up. No rule reads them."""

from math import inf
from time import perf_counter

from tilewright.game import Game
from tilewright.mods.text import Text
from tilewright.profile.records import Records
from tilewright.search.solver import Search
from tilewright.session.choices import level_standing, stars_of
from tilewright.view.scene import HudEntry

MOST_POSITIONS = 20_000
"""Not seconds, so that a seed has the same par on every machine."""
_GOLD = "#ffd75e"


class LevelClock:
    """Counts the turns of each try at an area. A try begins whenever the area is entered or made afresh."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._began = dict([game.extras.level_began] if game.extras.level_began else [])
        """The turn, by the area's id, so that undo can lead back into an earlier try."""
        self._area = game.play.world.area
        self.follow("")

    @property
    def turns(self) -> int | None:
        """None if the try began where nobody was counting."""
        began = self._began.get(self._area.id)
        return None if began is None else self._game.turn - began

    def follow(self, move: str) -> tuple[str, int] | None:
        """Call after each change. Returns the level that it finished, if any, and in how many turns."""
        game, left, turns = self._game, self._area, self.turns
        self._area = area = game.play.world.area
        if not game.definition.pars:
            return None
        if not game.turn or (area.id != left.id and move != "undo"):
            self._began[area.id] = game.turn
        game.extras.level_began = (area.id, self._began[area.id]) if area.id in self._began else None
        is_finished = game.status == "won" or (game.status == "playing" and area.type != left.type)
        if is_finished and move not in ("", "undo", "restart") and left.type in game.definition.pars:
            return None if turns is None else (str(left.type), turns)
        return None

    def hud(self, records: Records) -> list[HudEntry]:
        level, turns = self._area.type or "", self.turns
        par = self._game.definition.pars.get(level)
        if par is None:
            return []
        standing = HudEntry("text", level_standing(records, level, par), color=_GOLD)
        if turns is None:
            return [standing]
        color = _GOLD if turns <= par else "#a9a4c4"
        return [HudEntry("counter", Text("Moves"), turns, sprite="core:footsteps", color=color), standing]

    def summary(self, records: Records) -> list[HudEntry]:
        pars = self._game.definition.pars
        stars = HudEntry("bar", Text("Stars"), stars_of(records, pars), len(pars), sprite="core:star")
        return [stars] if self._area.type in pars else []


def level_news(level: str, turns: int, par: int, old_best: int | None) -> Text:
    if turns <= par and (old_best is None or old_best > par):
        template = Text("{level}: {n|# move|# moves}, par {par}. ★ A star!")
    elif old_best is None:
        template = Text("{level}: {n|# move|# moves}. Par is {par}, for a star.")
    elif turns < old_best:
        template = Text("{level}: {n|# move|# moves}, par {par}. A new best!")
    else:
        template = Text("{level}: {n|# move|# moves}, par {par}. Your best is {best}.")
    return Text.of(template.template, level=level, n=turns, par=par, best=old_best)


class SolverPar:
    """The turns of the first win that the solver finds from the game's start, sought on a copy, in slices."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._search: Search | None = None
        self.is_sought = game.definition.solver_par
        self.turns: int | None = None

    def seek(self, seconds: float = inf) -> None:
        deadline = perf_counter() + seconds
        while self.is_sought and perf_counter() < deadline:
            if self._search is None:
                self._search = Search(Game.at_start_of(self._game.content, self._game.playthrough))
            solution = self._search.advance(min(0.05, deadline - perf_counter()))
            is_too_hard = self._search.positions > MOST_POSITIONS
            if solution or is_too_hard:
                self.is_sought, self._search = False, None
                if solution and solution.result == "won" and not is_too_hard:
                    self.turns = solution.turns

    def hud(self) -> list[HudEntry]:
        if self.turns is None:
            return []
        return [HudEntry("counter", Text("Solver's par"), self.turns, sprite="core:flag")]

    def summary(self) -> list[HudEntry]:
        if self.turns is None or self._game.status != "won":
            return self.hud()
        over = self._game.turn - self.turns
        if over > 0:
            verdict = HudEntry("text", Text.of("{n} over par.", n=over))
        else:
            words = Text.of("★ {n} under par!", n=-over) if over else Text("★ Level with par!")
            verdict = HudEntry("text", words, color=_GOLD)
        return [*self.hud(), verdict]
