"""Both bots' answers to menus."""

from tests.games.wilds_bot import gear

WORTH_BUYING = 13
LAST_FIGHT_WORTH_BUYING = 6


def answer(sight, chance):
    """A perk, and the choice of an encounter, are picked at random, so that each gets its trial."""
    prompt = sight.play.world.prompts[0]
    rows = {
        number: (str(prompt.row(number - 1).id), text.render())
        for number, text in enumerate(prompt.options, 1)
        if prompt.row(number - 1).enabled
    }
    ids = {prompt.row(index).id: index + 1 for index in range(len(prompt.options))}
    if "offers" in ids:
        number = _ware(sight, rows) or (ids["offers"] if _junk(sight) else None)
    elif "wares" in ids:
        number = next(filter(None, (ids.get(f"sell:{stack.id}") for stack in _junk(sight))), ids["wares"])
    elif "gift:vigour" in ids:
        number = _gift(sight, rows) or ids["gift:vigour"]
    elif "take" in ids and len(ids) == 2 and None in ids:
        number = ids["take"]
    elif "blessing left" in prompt.text.render():
        number = 2 if sight.max_hp - sight.hp >= 8 else 1
    else:
        number = chance.choice(list(rows)) if rows else None
    return f"choose:{number}" if number else "cancel"


def _item_named(sight, text):
    title = text.partition(":")[0].partition(" (")[0]
    return next((item for item in sight.rules.item.values() if item.title == title), None)


def _junk(sight):
    stacks = ((stack, sight.item(slot)) for slot, stack in sight.pack.items())
    return [
        stack
        for stack, item in stacks
        if gear.price(item) * stack.count >= 3 and not gear.worth(sight, item, is_carried=True)
    ]


def _gain(sight, item):
    best = gear.role(item) and gear.best_of(sight, gear.role(item))
    return gear.worth(sight, item) - (gear.price(best) if best else 0)


def _ware(sight, rows):
    least = LAST_FIGHT_WORTH_BUYING if sight.area.type == "wilds:lair_stag" else WORTH_BUYING
    items = {number: _item_named(sight, text) for number, (_, text) in rows.items()}
    wanted = [
        (_gain(sight, item), number)
        for number, item in items.items()
        if item and gear.worth(sight, item) >= least and gear.has_room_for(sight, item)
    ]
    return max(wanted)[1] if wanted else None


def _gift(sight, rows):
    items = {number: _item_named(sight, text) for number, (_, text) in rows.items()}
    usable = {number: item for number, item in items.items() if item and not item.ammo}
    usable |= {number: item for number, item in items.items() if item and gear.bows(sight)}
    gains = [(_gain(sight, item), number) for number, item in usable.items() if _gain(sight, item) >= 25]
    return max(gains)[1] if gains else None
