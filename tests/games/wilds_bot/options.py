"""The moves that are worth a thought in a fight. They can be asked for in the middle of a plan."""

from typing import NamedTuple

from tests.games.wilds_bot import gear
from tests.games.wilds_bot.ground import STEPS, beside, gap
from tests.games.wilds_bot.judge import HEALTH
from tests.games.wilds_bot.sight import bare, body, holding

from tilewright.rules.moves import actions
from tilewright.rules.moves.notation import action_move
from tilewright.rules.space import aim, lines

MOST_EMPTY_SQUARES = 2
BOOSTS = {"strength_potion", "stoneskin_potion", "haste_potion"}
ACTION_COST, AMMO_COST = 0.6, 0.4
HURT = 12


class Option(NamedTuple):
    moves: tuple[str, ...]
    cost: float = 0
    """Of what it uses up."""
    is_step: bool = False


def weapons(sight):
    """Slots, the heaviest weapon first, with each kind once."""
    slots = {sight.item(slot).id: slot for slot in sight.pack if "weapon" in sight.item(slot).tags}
    return sorted(slots.values(), key=lambda slot: (-sight.item(slot).damage, -gear.price(sight.item(slot))))


def in_reach(play, slot, foes):
    """Each foe that the item in a slot can be used on, with the square to aim at."""
    player = play.world.player
    stack, me = player.inventory[slot - 1], (player.x, player.y)
    if stack is None:
        return
    reach = aim.reach(play, player, stack)
    near = [foe for foe in foes if foe.valid and gap(me, (foe.x, foe.y)) <= reach + 2]
    if play.catalog.item[stack.type].shape == "lob":
        yield from ((foe, (foe.x, foe.y)) for foe in near if gap(me, (foe.x, foe.y)) <= reach)
        return
    for way in STEPS.values() if near else ():
        line = next(iter(lines.shots(play, player, way, reach)), ())
        if line and (foe := player.area.entity_at(*line[-1])) in near:
            yield foe, line[-1]


def steps(sight):
    """None leaves the area, because nobody can know what lies beyond."""
    player, ground = sight.player, sight.ground
    for move in STEPS:
        square = beside((player.x, player.y), move)
        other = sight.area.entity_at(*square) if square in ground.tiles else None
        is_open = square in ground.open and square not in ground.links
        if other in sight.bystanders or (is_open and (not other or other in sight.allies)):
            yield Option((move,), is_step=True)
    yield Option(("wait",), is_step=True)


def blows(sight, slots, foes):
    struck = set()
    for slot in slots:
        item = sight.item(slot)
        for foe, (x, y) in in_reach(sight.play, slot, foes):
            # A lighter weapon is tried only if it does something that the heavier ones do not.
            manner = foe, item.shape, bool(item.ammo), item.knockback, item.script, tuple(item.inflicts)
            if manner not in struck:
                struck.add(manner)
                yield Option(holding(sight.player, slot, f"use@{x},{y}"), AMMO_COST * bool(item.ammo))


def deeds(sight, foes, within, *, are_free=False):
    """The actions that are ready. Of empty squares, only those nearest to a foe are tried."""
    play, me = sight.play, (sight.player.x, sight.player.y)
    squares = [square for foe in foes if foe.valid for square in body(foe)]
    if not squares or min(gap(me, square) for square in squares) > within:
        return
    for action in actions.held(play):
        if action.free != are_free or bare(action.id) == "claim" or actions.turns_to_wait(play, action):
            continue
        obstacle, targets = actions.readiness(play, action)
        if obstacle:
            continue
        if targets is None:
            yield Option((action_move(action.id),), ACTION_COST)
            continue
        taken = {sight.area.entity_at(*square): square for square in targets}
        empty = [square for square in targets if not sight.area.entity_at(*square)]
        empty.sort(key=lambda square: min(gap(square, other) for other in squares))
        taken.pop(None, None)
        is_cornered = me in sight.marked
        for square in (*taken.values(), *empty[: MOST_EMPTY_SQUARES * (1 + is_cornered)]):
            if square not in sight.ground.links:
                yield Option((action_move(action.id, square),), ACTION_COST)


def supplies(sight):
    """What is eaten, drunk, read or thrown. It is saved for bosses, crowds and bad moments."""
    near = [foe for foe in sight.foes if sight.is_near(foe, 4)]
    thrift = 0.5 if sight.boss else 1.2
    for slot in {stack.type: slot for slot, stack in sight.pack.items()}.values():
        item, use = sight.item(slot), sight.holding(slot, "use")
        name, cost = bare(item.id), gear.price(item) * thrift
        if item.heal and (sight.hp <= HURT or sight.max_hp - sight.hp >= item.heal + 6):
            yield Option(use, item.heal * HEALTH * 0.9)
        elif name in BOOSTS and not item.grants.keys() & sight.player.statuses.keys():
            if sight.is_near(sight.boss, 3) if sight.boss else sight.hp <= HURT and len(near) > 1:
                yield Option(use, -5)
        elif name == "thunder_scroll" and near:
            yield Option(use, cost)
        elif item.thrown:
            for _, (x, y) in in_reach(sight.play, slot, sight.foes):
                yield Option(sight.holding(slot, f"use@{x},{y}"), cost)
        elif name == "blink_scroll" and sight.hp <= HURT and near:
            within = [at for at in sight.ground.open if gap(at, sight.me) <= item.range and sight.is_free(at)]
            threats = [square for foe in near for square in body(foe)]
            x, y = max(sorted(within), key=lambda at: min(gap(at, one) for one in threats), default=sight.me)
            yield Option(sight.holding(slot, f"use@{x},{y}"), cost)
