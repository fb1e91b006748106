"""Weighs each move of a fight by what it deals now, and what it leaves the player open to."""

from collections import deque

from tests.games.wilds_bot.sight import STEPS, bare, beside, gap

MARKED_COST = 14
HAZARD_COST = 7
# These announce every attack, or have none, so it is safe to step next to them.
NO_QUICK_BLOW = {"toadstool", "puffball", "shield_knight", "bone_pile", "bog_mother", "beetle", "wisp"}
URGENT = {"wisp", "necromancer", "bone_pile", "magpie"}


def reach(sight, item):
    if not item.ammo:
        return item.range
    ammo = sight.worn.get("ammo")
    if not ammo or item.ammo not in ammo.tags:
        return 0
    return item.range + ammo.range - 1 + sum(worn.bonus.range for worn in sight.worn.values())


def weapons(sight):
    items = {slot: sight.item(slot) for slot in sight.pack}
    return {
        slot: item for slot, item in items.items() if item.damage and not item.slot and reach(sight, item)
    }


def is_boss(sight, foe):
    return "boss" in sight.rules.entity[foe["type"]].tags


def worth_of_hit(sight, item, foe):
    rules = sight.rules.entity[foe["type"]]
    extra = sum(worn.bonus.damage for worn in sight.worn.values()) + 2 * ("wilds:strong" in sight.statuses)
    if item.ammo:
        extra += sight.worn["ammo"].damage or 0
    damage = max(1, item.damage + extra - rules.armour)
    urgency = 2 * (bare(foe["type"]) in URGENT)
    if damage >= foe["hp"]:
        return foe["hp"] + 3 + urgency, True
    lingering = sum(turns for status, turns in item.inflicts.items() if status == "wilds:burning")
    return damage + lingering / 2 + urgency, False


def aims(sight, item, start):
    """Each square that the item could be used on from `start`, with the foes that it would hit."""
    length = reach(sight, item)
    if item.shape == "lob":
        for at in sight.foes:
            if gap(at, start) <= length and not touches(at, start) and sight.lets_shots_through(at):
                yield at, [other for other in sight.foes if touches(other, at)]
        return
    for move in STEPS:
        line = []
        for distance in range(1, length + 1):
            square = beside(start, move, distance)
            if square in sight.foes:
                line.append(square)
            if not sight.lets_shots_through(square) or (square in sight.entities and item.shape != "pierce"):
                break
        is_knight = line and sight.foes[line[0]]["type"] == "wilds:shield_knight"
        if not line or (is_knight and beside(line[0], move, -1) in sight.shielded | sight.marked):
            continue
        yield line[0], [at for at in sight.foes if touches(at, start)] if item.shape == "sweep" else line


def touches(one, other):
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) <= 1


def exposure(sight, square, gone=()):
    """What it is likely to cost to end the turn on a square."""
    armour = sum(worn.armour for worn in sight.worn.values())
    cost = HAZARD_COST * sight.is_harmful(square)
    if square in sight.marked and len(gone) < len(sight.foes):
        # A mark that is too wide to leave in one step is a slow foe's: get nearer to its edge.
        has_way_out = any(
            sight.is_free(beside(square, move)) and beside(square, move) not in sight.marked for move in STEPS
        )
        cost += MARKED_COST + 6 * (not has_way_out)
    for at, foe in sight.foes.items():
        rules, name = sight.rules.entity[foe["type"]], bare(foe["type"])
        if at in gone:
            continue
        if name not in NO_QUICK_BLOW and gap(at, square) <= max(1, rules.speed // 100):
            cost += 1 if is_boss(sight, foe) else 0.7 * max(1, rules.damage - armour)
    return cost


def attacks(sight, is_pressed):
    for slot, item in weapons(sight).items():
        for target, victims in aims(sight, item, sight.me):
            hits = {at: worth_of_hit(sight, item, sight.foes[at]) for at in victims}
            worth, square = 3 + sum(worth for worth, _ in hits.values()), sight.me
            gone = [at for at, (_, kills) in hits.items() if kills]
            if item.shape == "lunge" and gap(target, square) == 2:
                square = (target[0] + square[0]) // 2, (target[1] + square[1]) // 2
                if square not in sight.open or square in sight.links or "wilds:rooted" in sight.statuses:
                    continue
                worth += 3
            if item.knockback and not sight.rules.entity[sight.foes[target]["type"]].steady:
                worth += 1.5
            if item.thrown and not is_pressed:
                worth -= 11 if item.blast else 2
            worth -= 0.4 * bool(item.ammo)
            yield worth - exposure(sight, square, gone), sight.holding(slot, "use@{},{}".format(*target))


def steps_to_a_blow(sight):
    """For each square, how far it is from one from which a weapon that is not used up can strike."""
    kept = [item for item in weapons(sight).values() if not item.thrown]
    longest = max(kept, key=lambda item: reach(sight, item), default=None)
    if longest is None:
        return {}
    starts = [
        square
        for square in sorted(sight.open)
        if sight.is_free(square)
        and any(square[0] == x or square[1] == y for x, y in sight.foes)
        and not sight.is_harmful(square)
        and square not in sight.links
        and any(aims(sight, longest, square))
    ]
    steps, waiting = dict.fromkeys(starts, 0), deque(starts)
    while waiting:
        square = waiting.popleft()
        for move in STEPS:
            near = beside(square, move)
            if near not in steps and sight.is_free(near) and near not in sight.links:
                steps[near] = steps[square] + 1
                waiting.append(near)
    return steps


def best_move(sight, distances, idle_turns):
    """The longer nothing has been hit, the more it will risk to close in."""
    has_boss = any(is_boss(sight, foe) for foe in sight.foes.values())
    options = list(attacks(sight, has_boss or sight.hp <= 8))
    eagerness = min(9, 0.6 + 0.5 * max(0, idle_turns - 2))
    now = distances.get(sight.me, 30)
    options.append((-exposure(sight, sight.me) - 0.1, ["wait"]))
    for move in STEPS if "wilds:rooted" not in sight.statuses else ():
        if (
            sight.is_free(beside(sight.me, move))
            and (square := sight.landing(sight.me, move)) not in sight.links
        ):
            progress = max(-1, min(1, now - distances.get(square, 30)))
            room = sum(sight.is_free(beside(square, way)) for way in STEPS)
            options.append((eagerness * progress - exposure(sight, square) - 0.3 + 0.03 * room, [move]))
    return max(options, key=lambda option: option[0])[1]


def remedy(sight):
    """A consumable that is worth this turn, if any."""
    is_near = any(gap(at, sight.me) <= 3 for at in sight.foes)
    has_boss = any(is_boss(sight, foe) for foe in sight.foes.values())
    wounds, names = sight.max_hp - sight.hp, []
    if sight.me in sight.marked:
        return None
    if sight.hp <= (10 if has_boss else 7):
        names += ["thunder_scroll"] * is_near + ["healing_potion", "bread"]
        names += ["berries", "antidote"] * (not is_near)
    if has_boss and is_near:
        boosts = {"strong": "strength_potion", "shielded": "stoneskin_potion", "hasted": "haste_potion"}
        names += [name for status, name in boosts.items() if f"wilds:{status}" not in sight.statuses]
        names += ["thunder_scroll"] * (len(sight.foes) > 2)
    if not is_near:
        names += ["life_fruit"] + ["berries"] * (wounds >= 4) + ["antidote", "bread"] * (wounds >= 7)
        names += ["berries", "bread"] * sight.is_hungry
    slot = sight.slot_of(*names)
    return sight.holding(slot, "use") if slot else None
