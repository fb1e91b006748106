"""What is worth carrying, wearing and eating. Both bots judge gear by its price."""

from tests.games.wilds_bot.sight import bare

SUPPLIES = {
    "ember_amber": 99,
    "ember_jade": 99,
    "field_notes": 40,
    "life_fruit": 30,
    "healing_potion": 25,
    "bread": 20,
    "coin": 14,
    "key": 11,
    "bomb": 9,
    "thunder_scroll": 8,
    "strength_potion": 8,
    "stoneskin_potion": 7,
    "haste_potion": 7,
    "berries": 6,
    "antidote": 6,
    "fire_flask": 5,
    "throwing_knife": 4,
    "net": 3,
    "blink_scroll": 3,
}
SPARE_WEAPON = 2


def price(item):
    return item.data.get("wilds", {}).get("price", 0)


def role(item):
    """Of the items that share a role, the dearest is the one to have."""
    if "weapon" in item.tags:
        return "bow" if item.ammo else "staff" if "staff" in item.tags else "arm"
    return item.slot if item.slot != "ammo" else None


def best_of(sight, wanted_role):
    owned = [*sight.worn.values(), *map(sight.item, sight.pack)]
    return max((item for item in owned if role(item) == wanted_role), key=price, default=None)


def bows(sight):
    return sorted((item for item in map(sight.item, sight.pack) if item.ammo), key=price, reverse=True)


def worth(sight, item, is_carried=False):
    if item.slot == "ammo":
        return 13 if any(bow.ammo in item.tags for bow in bows(sight)) else 0
    if not role(item):
        return SUPPLIES.get(bare(item.id), 0)
    best = best_of(sight, role(item))
    if best is None or price(item) > price(best) or (is_carried and best is item and not item.slot):
        return 15 + price(item)
    is_only_one = is_carried and sight.count(bare(item.id)) == 1
    return SPARE_WEAPON + price(item) / 4 if "weapon" in item.tags and is_only_one else 0


def least_wanted(sight):
    """The worth and slot of what would be dropped first."""
    return min((worth(sight, sight.item(slot), is_carried=True), slot) for slot in sight.pack)


def has_room_for(sight, item):
    stacks = (stack for stack in (*sight.pack.values(), *sight.player.equipment.values()))
    has_stack = any(stack.type == item.id and stack.count < item.stack for stack in stacks)
    return has_stack or len(sight.pack) < len(sight.player.inventory)


def wants(sight, type):
    item = sight.rules.item[type]
    return worth(sight, item) > (0 if has_room_for(sight, item) else least_wanted(sight)[0])


def tidy(sight):
    """Puts on what is better than what is worn, and loads the best bow that there is ammo for."""
    for slot in sight.pack:
        item = sight.item(slot)
        worn = sight.worn.get(item.slot)
        if item.slot and item.slot != "ammo" and (not worn or price(item) > price(worn)):
            return sight.holding(slot, "use")
    for bow in bows(sight):
        if "ammo" in sight.worn and bow.ammo in sight.worn["ammo"].tags:
            break
        for slot in sight.pack:
            if sight.item(slot).slot == "ammo" and bow.ammo in sight.item(slot).tags:
                return sight.holding(slot, "use")
    return None


def snack(sight):
    """Between fights: whatever would not be wasted. Potions are kept for when it is bad."""
    wounds = sight.max_hp - sight.hp
    names = (
        ["life_fruit", "field_notes"] + ["berries"] * (wounds >= 4) + ["antidote", "bread"] * (wounds >= 7)
    )
    names += ["healing_potion"] * (sight.hp <= 8)
    slot = sight.slot_of(*names)
    return sight.holding(slot, "use") if slot else None
