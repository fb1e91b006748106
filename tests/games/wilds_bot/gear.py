"""What is worth carrying, wearing, buying and choosing."""

import re

from tests.games.wilds_bot.sight import bare

SUPPLIES = {
    "ember_amber": 99,
    "ember_jade": 99,
    "life_fruit": 30,
    "healing_potion": 25,
    "bread": 20,
    "coin": 12,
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
}


def price(item):
    return item.data.get("wilds", {}).get("price", 0)


def role(item):
    """Of the items that share a role, only the dearest is kept."""
    if "weapon" in item.tags:
        return "bow" if item.ammo else "arm"
    return item.slot if item.slot != "ammo" else None


def best_of(sight, wanted_role):
    owned = [*sight.worn.values(), *map(sight.item, sight.pack)]
    return max((item for item in owned if role(item) == wanted_role), key=price, default=None)


def worth(sight, item, is_carried=False):
    if item.slot == "ammo":
        bow = best_of(sight, "bow")
        return 13 if bow and bow.ammo in item.tags else 0
    if not role(item):
        return SUPPLIES.get(bare(item.id), 0)
    best = best_of(sight, role(item))
    is_best = best is None or price(item) > price(best) or (is_carried and best is item and not item.slot)
    return 15 + price(item) if is_best else 0


def least_wanted(sight):
    """The worth and slot of what would be dropped first."""
    return min((worth(sight, sight.item(slot), is_carried=True), slot) for slot in sight.pack)


def has_room_for(sight, item):
    return len(sight.pack) < len(sight.player["inventory"]) or (item.stack > 1 and sight.count(bare(item.id)))


def wants(sight, type):
    item = sight.rules.item[type]
    return worth(sight, item) > (0 if has_room_for(sight, item) else least_wanted(sight)[0])


def tidy(sight):
    """Puts on what is better than what is worn, and keeps a slot free of junk."""
    bow = best_of(sight, "bow")
    for slot in sight.pack:
        item = sight.item(slot)
        worn = sight.worn.get(item.slot)
        if item.slot == "ammo":
            if bow and bow.ammo in item.tags and not (worn and bow.ammo in worn.tags):
                return sight.holding(slot, "use")
        elif item.slot and (not worn or price(item) > price(worn)):
            return sight.holding(slot, "use")
    return None


def answer(sight):
    """The option to choose in the open prompt."""
    text, options = sight.report["prompt"]["text"], sight.report["prompt"]["options"]
    titles = {item.title: item for item in sight.rules.item.values()}

    def named(option):
        return titles.get(re.split(r"[.,:]| \(", option)[0])

    def first(accepts):
        return next((number for number, option in enumerate(options, 1) if accepts(option)), None)

    def is_junk(option):
        return named(option) and not worth(sight, named(option), is_carried=True)

    def is_bargain(option):
        cost = re.search(r"(\d+) coins", option)
        item = named(option)
        return (
            cost
            and int(cost[1]) <= sight.count("coin")
            and worth(sight, item) >= 13
            and wants(sight, item.id)
        )

    if "What will it be" in text:
        junk = [item for item in map(sight.item, sight.pack) if price(item) >= 3 and is_junk(item.title)]
        return len(options) - 1 if junk else first(is_bargain) or len(options)
    if "what I would give" in text:
        return (
            first(is_junk)
            or first(lambda option: option == "More" and not is_done_selling(sight))
            or len(options)
        )
    if "Take one gift" in text:
        return first(lambda option: named(option) and worth(sight, named(option))) or len(options)
    if "blessing" in text:
        return 2 if sight.max_hp - sight.hp >= 8 else 1
    return 1


def is_done_selling(sight):
    return not any(price(item) >= 3 and not worth(sight, item, True) for item in map(sight.item, sight.pack))
