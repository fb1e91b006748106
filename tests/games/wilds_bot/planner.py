"""Thoughtful play: it tries a few lines of moves through the real rules, with dice of its own."""

from itertools import chain, islice
from math import inf
from operator import attrgetter
from typing import NamedTuple

from tests.games.wilds_bot import options, tricks
from tests.games.wilds_bot.bot import Bot
from tests.games.wilds_bot.ground import FAR, beside
from tests.games.wilds_bot.judge import Judge, distances_to_strike
from tests.games.wilds_bot.options import Option
from tests.games.wilds_bot.sight import body

from tilewright.rules.space import aim
from tilewright.rules.turn import foresight

SOONER = 0.3
"""How much the position after a move counts, beside the one that its line ends in."""


class Tried(NamedTuple):
    worth: float
    option: Option
    is_safe: bool
    """Whether the player came through it unhurt, and is not trapped."""
    redo: list
    """What makes its writes again."""


class Planner(Bot):
    def fight(self, sight, prey):
        self.weapons = options.weapons(sight)
        reach = max([1, *(aim.reach(self.play, sight.player, sight.pack[slot]) for slot in self.weapons)])
        if prey:
            self.distances = distances_to_strike(sight, prey, reach)
        else:
            goals = self.goals(sight)
            self.distances = sight.ground.distances(goals)
            for cost, move in sight.ground.steps_towards(sight.me, goals)[:1]:
                ahead = beside(sight.me, move)
                is_untriable = not cost or ahead not in sight.ground.open
                is_blocked = any(ahead in body(foe) for foe in sight.foes)
                if is_untriable and not is_blocked and (ahead not in sight.ground.tiles or not sight.marked):
                    return self.explorer.walk(sight, move)
        trick = tricks.steps_left(sight, reach)
        self.has_trick = bool(trick)
        restlessness = max(0, min(self.idle_turns - 4, 40))
        # Until the trick has been pulled off, a warden shrugs off or mends most of a blow.
        self.judge = Judge(
            sight, trick or self._steps_left, restlessness, self.trodden, 0.4 if trick else 1.3
        )
        self.dice = self.chance.getrandbits(60)
        if not (sight.boss or sight.marked or any(sight.is_near(foe, max(4, reach)) for foe in sight.foes)):
            return self._last_move(self._steps())[1]
        return self._best_line([*self._blows(), *options.supplies(sight), *self._free_openings()])

    def _steps_left(self):
        player = self.sight.player
        return self.distances.get((player.x, player.y), 30)

    def _blows(self, within=5):
        """Actions are tried only with a foe `within` so many steps."""
        foes = [one for one in self.sight.area.entities if one in self.sight.foes]
        yield from options.blows(self.sight, self.weapons, foes)
        yield from options.deeds(self.sight, foes, within)

    def _steps(self):
        """The most promising first."""
        player, entities = self.sight.player, self.sight.area.entities
        marked = {square for one in entities if one.intent for square in one.intent.squares}

        def promise(option):
            square = (player.x, player.y)
            square = square if option.moves == ("wait",) else beside(square, option.moves[0])
            return square in marked, square in self.sight.ground.hazards, self.distances.get(square, FAR)

        return sorted(options.steps(self.sight), key=promise)

    def _free_openings(self):
        """An action that takes no turn, together with each blow or action that could follow it."""
        openings = []
        for free in list(options.deeds(self.sight, self.sight.foes, 3, are_free=True)):
            outcome = foresight.try_move_with_dice(self.play, free.moves[0], self.dice, self.sight.hidden)
            if outcome.writes is not None:
                after = [*islice(self._blows(), 1)] or [Option(("wait",))] * (
                    self.sight.me in self.sight.marked
                )
                openings += [Option(free.moves + one.moves, free.cost + one.cost) for one in after]
                foresight.take_back(self.play, outcome)
        return openings

    def _try(self, option):
        """None if it was refused, or took no turn."""
        world, writes = self.play.world, []
        turn, health = world.turn, world.player.hp
        for move in option.moves:
            outcome = foresight.try_move_with_dice(self.play, move, self.dice + turn, self.sight.hidden)
            writes += outcome.writes or []
            if outcome.writes is None:
                break
        if world.turn == turn:
            world.journal.revert(writes)
            return None
        worth = self.judge.worth() - option.cost + self.chance.random() / 20
        is_safe = world.player.hp >= health and not self.judge.is_trapped
        return Tried(worth, option, is_safe, world.journal.flip(writes))

    def _best_line(self, blows):
        """Two moves deep, along the most promising lines. An unanswered blow needs no more thought."""
        by_worth = attrgetter("worth")
        blows = sorted(filter(None, map(self._try, blows)), key=by_worth, reverse=True)
        if blows and blows[0].is_safe and not self.has_trick and blows[0].worth > self.judge.worth() + 2:
            return blows[0].option.moves
        steps = sorted(filter(None, map(self._try, self._steps())), key=by_worth, reverse=True)
        lines = [(self._follow(tried), tried.option.moves) for tried in (*blows[:1], *steps[:2])]
        return max(lines)[1] if lines else ("wait",)

    def _follow(self, tried):
        world = self.play.world
        writes = world.journal.flip(tried.redo)
        is_over = world.status != "playing" or world.prompts or world.area is not self.sight.area
        end = (
            tried.worth
            if is_over
            else self._last_move(islice(self._blows(within=2), 2), self._steps())[0] - tried.option.cost
        )
        world.journal.revert(writes)
        return SOONER * tried.worth + (1 - SOONER) * end

    def _last_move(self, *kinds):
        """Its worth and moves. To save time, it stops at the first that is safe and worth making."""
        best, now = (-inf, ("wait",)), self.judge.worth()
        for tried in filter(None, map(self._try, chain(*kinds))):
            best = max(best, (tried.worth, tried.option.moves))
            if tried.is_safe and tried.worth > now - (0.3 if tried.option.is_step else -1):
                break
        return best
