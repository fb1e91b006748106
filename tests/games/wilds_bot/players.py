"""The practised player, the random one, and a game played by either."""

import random
from collections import Counter

from tests.games.wilds_bot import fighting, gear
from tests.games.wilds_bot.exploring import KITS, Explorer
from tests.games.wilds_bot.sight import STEPS, Sight, beside, gap

from tilewright import Game

MOST_TURNS = 3000
MOST_DECISIONS = 6000
PATIENCE = 20


class Practised:
    def __init__(self, rules, seed):
        self.rules, self.chance = rules, random.Random(seed)
        self.explorer = Explorer(KITS[seed % len(KITS)])
        self.turns_in = Counter()
        self.idle_turns = 0
        self.last = None, None

    def moves(self, report):
        sight = Sight(report, self.rules)
        if report["prompt"]:
            return [f"choose:{gear.answer(sight)}"]
        self.explorer.look(sight)
        self.turns_in[sight.place] += 1
        last_place, last_turn = self.last
        self.last = sight.place, report["turn"]
        self.idle_turns = self.idle_turns + 1 if sight.place == last_place else 0
        # A move that came to nothing would otherwise be chosen again for ever.
        if report["turn"] == last_turn and self.chance.random() < 0.3:
            return [self._any_step(sight)]
        moves = fighting.remedy(sight) or self._fight(sight) or self._explore(sight)
        if moves[-1].startswith("use@"):
            self.idle_turns = 0
        return moves

    def _fight(self, sight):
        if not sight.foes and not sight.marked:
            return None
        if "ammo" not in sight.worn and all(gap(at, sight.me) > 2 for at in sight.foes):
            reload = sight.me not in sight.marked and gear.tidy(sight)
            if reload:
                return reload
        distances = fighting.steps_to_a_blow(sight)
        moves = fighting.best_move(sight, distances, self.idle_turns)
        has_boss = any(fighting.is_boss(sight, foe) for foe in sight.foes.values())
        is_worthwhile = has_boss or (sight.me in distances and self.idle_turns < PATIENCE)
        if is_worthwhile and self.idle_turns > PATIENCE / 2 and self.chance.random() < 0.2:
            return moves if sight.marked or moves[-1].startswith("use@") else [self._any_step(sight)]
        return moves if is_worthwhile or sight.me in sight.marked or moves[-1].startswith("use@") else None

    def _explore(self, sight):
        moves = self.explorer.moves(sight, self.turns_in[sight.place]) or [self._any_step(sight)]
        if moves[-1] in STEPS:
            ahead = beside(sight.me, moves[-1])
            is_held = "wilds:rooted" in sight.statuses
            if is_held or ahead in sight.marked or sight.tiles.get(ahead) == "wilds:fire":
                return ["wait"]
        return moves

    def _any_step(self, sight):
        squares = {move: beside(sight.me, move) for move in STEPS}
        safe = [move for move, at in squares.items() if sight.is_free(at) and not sight.is_harmful(at)]
        return self.chance.choice([*safe, "wait"])


class Random:
    """It steps, selects, uses and answers at random, among the moves that the report shows to be possible."""

    def __init__(self, _rules, seed):
        self.chance = random.Random(seed)

    def moves(self, report):
        if report["prompt"]:
            return [f"choose:{self.chance.randint(1, len(report['prompt']['options']))}"]
        slots = [slot for slot, stack in enumerate(report["player"]["inventory"], 1) if stack] or [1]
        uses = [f"use@{x},{y}" for x, y in report["targets"]]
        options = [*STEPS, *STEPS, *uses, "wait", "use", f"select:{self.chance.choice(slots)}"]
        return [self.chance.choice(options)]


def play(content, seed, player_type=Practised, scenario="wilds:adventure", most_turns=MOST_TURNS):
    """A game that has been played until it ends or has gone on for too long."""
    game = Game.new(content, scenario, seed)
    player = player_type(content.catalog, seed)
    for _ in range(MOST_DECISIONS):
        if game.status != "playing" or game.turn >= most_turns or game.errors:
            break
        for move in player.moves(game.report()):
            game.act(move)
    return game
