"""Thoughtless play: step off red, else eat if badly hurt, else hit, else approach."""

from tests.games.wilds_bot import options
from tests.games.wilds_bot.bot import PATIENCE, Bot
from tests.games.wilds_bot.ground import FAR, STEPS, beside
from tests.games.wilds_bot.sight import body

BADLY_HURT = 8


class Reflex(Bot):
    def fight(self, sight, prey):
        return self._dodge(sight) or self._eat(sight) or self._hit(sight) or self._approach(sight, prey)

    def _dodge(self, sight):
        if sight.me not in sight.marked or "wilds:rooted" in sight.player.statuses:
            return None
        ground = sight.ground
        to_safety = ground.distances(ground.open - sight.marked - ground.hazards)
        to_foes = ground.distances(square for foe in sight.foes for square in body(foe))
        squares = {move: beside(sight.me, move) for move in STEPS}
        ways = [
            (to_safety.get(square, FAR), to_foes.get(square, FAR), self.chance.random(), move)
            for move, square in squares.items()
            if sight.is_free(square) and square not in ground.links
        ]
        return (min(ways)[-1],) if ways else None

    def _eat(self, sight):
        slot = sight.slot_of("healing_potion", "bread", "berries") if sight.hp <= BADLY_HURT else None
        return sight.holding(slot, "use") if slot else None

    def _hit(self, sight):
        """The weakest foe in reach, with the heaviest weapon that reaches it."""
        blows = [
            (foe.hp, rank, slot, square)
            for rank, slot in enumerate(options.weapons(sight))
            for foe, square in options.in_reach(sight.play, slot, sight.foes)
        ]
        # Even a thoughtless player tires of blows that do nothing.
        if not blows or (self.idle_turns > PATIENCE / 2 and self.chance.random() < 0.3):
            return None
        *_, slot, (x, y) = min(blows)
        return sight.holding(slot, f"use@{x},{y}")

    def _approach(self, sight, prey):
        if not prey:
            return self.travel(sight)
        if self.idle_turns > PATIENCE / 2 and self.chance.random() < 0.2:
            return (self.any_step(sight),)
        steps = sight.ground.steps_towards(sight.me, {square for foe in prey for square in body(foe)})
        for cost, move in steps:
            ahead = beside(sight.me, move)
            if cost == steps[0][0] and sight.is_free(ahead) and ahead not in sight.marked:
                return (move,)
        return (self.any_step(sight),) if not steps or self.chance.random() < 0.3 else ("wait",)
