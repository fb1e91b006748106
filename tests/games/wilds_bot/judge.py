"""How good a position is, in points of a foe's health."""

from tests.games.wilds_bot.ground import STEPS, beside, gap
from tests.games.wilds_bot.sight import body

from tilewright.rules.combat import sides

HEALTH = 2.0
"""What a point of the player's is worth. Each below `LOW` is worth more."""
LOW = 12
KILL, DEATH = 4, 1000
AILMENTS = {"wilds:burning": 0.7, "wilds:poisoned": 0.7, "wilds:stunned": 1.0, "wilds:rooted": 0.4}
AILMENTS |= {"wilds:chilled": 0.4, "wilds:hexed": 1.0}
LONGEST_AILMENT = 4


def ailing(entity):
    if not entity.statuses:
        return 0
    return sum(AILMENTS.get(name, 0) * min(turns, LONGEST_AILMENT) for name, turns in entity.statuses.items())


class Judge:
    """For one decision. It counts only the foes seen by then, or a blow that calls up more would look bad."""

    def __init__(self, sight, steps_left, restlessness, trodden, boss_weight):
        self.sight, self.steps_left, self.trodden = sight, steps_left, trodden
        self.pull = 0.35 + 0.05 * restlessness
        self.boredom = 0.03 * restlessness
        self.is_trapped = False
        """Whether the last position judged had the player on a mark, with no step off it."""
        self.weights = {foe: boss_weight if foe is sight.boss else 1 for foe in sight.foes}

    def worth(self):
        sight = self.sight
        play, player, self.is_trapped = sight.play, sight.player, False
        if play.world.status == "lost":
            return -DEATH
        me, hp = (player.x, player.y), player.hp
        total = HEALTH * (hp - ailing(player)) - 0.25 * max(0, LOW - hp) ** 2
        total += sum(0.4 * ally.hp + 2 for ally in sight.allies if ally.valid)
        marked = set()
        for foe, weight in self.weights.items():
            if foe.valid and foe.hp and (foe.side is None or sides.is_hostile(play, foe)):
                total -= weight * max(1, foe.hp - ailing(foe)) + (20 * KILL if foe is sight.boss else KILL)
                if foe.intent:
                    marked.update(foe.intent.squares)
                elif "wilds:stunned" in foe.statuses:
                    total += foe.statuses["wilds:stunned"] * (foe is sight.boss)
                elif gap(me, (foe.x, foe.y)) == 1:
                    total -= 0.3 * play.catalog.entity[foe.type].damage
        if me in marked:
            ways_out = (beside(me, move) for move in STEPS)
            can_dodge = any(square not in marked and sight.is_free(square) for square in ways_out)
            self.is_trapped = not can_dodge or "wilds:rooted" in player.statuses
            total -= 4 * HEALTH if self.is_trapped else 0.7
        total -= 2 * (me in sight.ground.hazards) + self.boredom * self.trodden[me]
        return total - self.pull * self.steps_left()


def distances_to_strike(sight, prey, reach):
    """To the nearest square from which one of them could be hit."""
    ground, posts = sight.ground, set()
    for start in (square for foe in prey for square in body(foe)):
        for move in STEPS:
            square = start
            for _ in range(reach):
                square = beside(square, move)
                if square in ground.open and square not in ground.hazards:
                    posts.add(square)
                elif square not in ground.tiles or not sight.rules.tile[ground.tiles[square]].low:
                    break
    return ground.distances(posts)
