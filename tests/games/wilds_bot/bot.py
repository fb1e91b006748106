"""All that the two bots share. They differ only in how they fight."""

import random
from collections import Counter

from tests.games.wilds_bot import gear, menus
from tests.games.wilds_bot.explorer import Explorer
from tests.games.wilds_bot.ground import FAR, STEPS, beside
from tests.games.wilds_bot.sight import Sight, body

PATIENCE = 16
"""The turns for which it goes after foes without hurting one."""


class Bot:
    def __init__(self, game, pack):
        self.play, self.chance = game.play, random.Random(f"{game.seed} {pack}")
        self.explorer, self.sight = Explorer(pack), None
        self.idle_turns = 0
        self.trodden = Counter()
        """How often it has stood on each square since it last got anywhere."""
        self.lowest_health = {}
        self.last_turn = None
        self._route = None, None

    def fight(self, sight, prey):
        """The moves for a turn with foes or marks about. With no `prey`, it only means to get by."""
        raise NotImplementedError

    def moves(self):
        before = self.sight
        sight = self.sight = Sight(self.play, before)
        if self.play.world.prompts:
            self.last_turn = None
            return (menus.answer(sight, self.chance),)
        self.explorer.look(sight)
        self._note_progress(sight, before)
        was_refused, self.last_turn = self.last_turn == self.play.world.turn, self.play.world.turn
        if was_refused and self.chance.random() < 0.5:
            return (self.any_step(sight),)
        is_calm = not any(sight.is_near(foe, 4) for foe in sight.foes) and sight.me not in sight.marked
        if is_calm and (moves := gear.snack(sight) or gear.tidy(sight) or self.explorer.chore(sight)):
            return moves
        prey = self._prey(sight)
        return self.fight(sight, prey) if prey or not is_calm else self.travel(sight)

    def _note_progress(self, sight, before):
        hurt = [foe for foe in sight.foes if foe.hp < self.lowest_health.get(foe.id, FAR * FAR)]
        fallen = [foe for foe in before.foes if not foe.valid] if before else []
        self.lowest_health |= {foe.id: foe.hp for foe in hurt}
        # What a foe can make without end is no progress.
        counts = any(not sight.has_tag(foe, "bloodless") for foe in (*hurt, *fallen))
        if counts or not before or before.place != sight.place:
            self.idle_turns = 0
            self.trodden.clear()
        self.idle_turns += 1
        self.trodden[sight.me] += 1

    def _prey(self, sight):
        if sight.boss:
            is_veiled = "wilds:veiled" in sight.boss.statuses
            return [foe for foe in sight.foes if not (is_veiled and foe is sight.boss)]
        if self.idle_turns > PATIENCE or not self.explorer.oil:
            return []
        return [foe for foe in sight.foes if sight.ground.distances(body(foe)).get(sight.me, FAR) < 20]

    def goals(self, sight):
        """The explorer's, kept for as long as nothing has happened that could change them."""
        piles = sum(len(tile.items) for tile in sight.area.details.values())
        moment = sight.ground, piles, sight.hp, self.explorer.read_at, self.explorer.tried.total()
        if moment != self._route[0]:
            self._route = moment, self.explorer.goals(sight)
        return self._route[1]

    def travel(self, sight):
        goals = self.goals(sight)
        for _, move in sight.ground.steps_towards(sight.me, goals):
            ahead = beside(sight.me, move)
            if "wilds:rooted" in sight.player.statuses or sight.ground.tiles.get(ahead) == "wilds:fire":
                return ("wait",)
            if ahead in sight.marked:
                return ("wait",) if self.chance.random() < 0.8 else (self.any_step(sight),)
            if not any(ahead in body(foe) for foe in sight.foes):
                return self.explorer.walk(sight, move)
            return self.fight(sight, sight.foes)
        return (self.any_step(sight),)

    def any_step(self, sight):
        squares = {move: beside(sight.me, move) for move in STEPS}
        unsafe = sight.ground.hazards | sight.marked | sight.ground.links.keys()
        safe = [move for move, square in squares.items() if sight.is_free(square) and square not in unsafe]
        return self.chance.choice([*safe, "wait"])
