"""`game`, and `math.random`."""

import re
from typing import Any

from tilewright.mods.schema import KINDS
from tilewright.mods.schema.fields import COLOR_PATTERN, LARGEST_SIDE
from tilewright.rules import events
from tilewright.rules.hooks.ports import RuleError
from tilewright.rules.moves import actions
from tilewright.rules.space import travel
from tilewright.rules.things import loot
from tilewright.rules.turn import setup
from tilewright.scripting.api import checks
from tilewright.scripting.api.declarations import FIELDS, function
from tilewright.scripting.bridge import Bridge, with_lists
from tilewright.world.area import Area
from tilewright.world.world import Thing

_EFFECTS = ("burst", "flash", "text", "sprite", "shake")
_EFFECT_OPTIONS = ("x", "y", "color", "text", "sprite")


def _turn(bridge: Bridge, _mod: str) -> int:
    bridge.play.turn_was_read = True
    return bridge.play.world.turn


def _action(bridge: Bridge, _mod: str) -> str | None:
    performing = bridge.play.hooks.performing
    return performing[0] if performing else None


FIELDS["game"] |= {
    "player": lambda bridge, _: bridge.play.world.player,
    "area": lambda bridge, _: bridge.play.world.area,
    "scenario": lambda bridge, _: bridge.play.world.scenario,
    "action": _action,
    "turn": _turn,
    "status": lambda bridge, _: bridge.play.world.status,
    "state": lambda bridge, mod: bridge.hold(bridge.play.world.mod_states.setdefault(mod, {}), None),
}


@function("game", changes=True)
def say(bridge: Bridge, text: object, values: object | None) -> None:
    bridge.play.say(checks.phrase(bridge, text, values))


@function("game", changes=True)
def win(bridge: Bridge, text: object | None, values: object | None) -> None:
    bridge.play.end("won", None if text is None else checks.phrase(bridge, text, values))


@function("game", changes=True)
def lose(bridge: Bridge, text: object | None, values: object | None) -> None:
    bridge.play.end("lost", None if text is None else checks.phrase(bridge, text, values))


@function("game", changes=True)
def refuse(bridge: Bridge, text: object | None, values: object | None) -> None:
    bridge.play.hooks.refuse(None if text is None else checks.phrase(bridge, text, values))


@function("game", changes=True)
def take_turn(bridge: Bridge) -> None:
    bridge.play.in_turn = True


@function("game")
def cooldown(bridge: Bridge, action: str) -> int:
    return actions.turns_to_wait(bridge.play, bridge.play.catalog.action[bridge.name("action", action)])


@function("game", changes=True)
def set_cooldown(bridge: Bridge, action: str, turns: int) -> None:
    actions.set_cooldown(bridge.play, bridge.name("action", action), checks.within("turns", turns))


@function("game", changes=True)
def random(bridge: Bridge, m: int, n: int | None) -> int:
    least, most = (1, m) if n is None else (m, n)
    if least > most:
        raise RuleError(f"the interval is empty: there is no number from {least} to {most}")
    return bridge.play.world.dice.between(least, most)


@function("math", name="random", changes=True)
def standard_random(bridge: Bridge, m: int | None, n: int | None) -> float:
    if m is None:
        return (bridge.play.world.dice.next() >> 11) / (1 << 53)
    if m == 0 and n is None:
        return bridge.play.world.dice.next() - (1 << 63)
    return random(bridge, m, n)


@function("game")
def by_id(bridge: Bridge, id: int | None) -> Thing | None:
    if id is None or id < 1:
        return None
    bridge.play.ids_asked.add(id)
    return bridge.play.world.by_id(id)


@function("game", needs_game=False)
def has_mod(bridge: Bridge, id: str) -> bool:
    return id in bridge.catalog.mods


@function("game")
def has_tag(bridge: Bridge, tag: str) -> bool:
    return tag in bridge.play.scenario.tags


@function("game")
def option(bridge: Bridge, name: str) -> object:
    if bridge.is_asleep("option", name):
        return bridge.play.world.options.get(name)
    return setup.option(bridge.play, bridge.name("option", name))


@function("game", changes=True)
def award(bridge: Bridge, badge: str) -> bool:
    return setup.award(bridge.play, _badge(bridge, badge))


@function("game")
def has_badge(bridge: Bridge, badge: str) -> bool:
    return _badge(bridge, badge) in bridge.play.world.badges


def _badge(bridge: Bridge, name: str) -> str:
    return name if bridge.is_asleep("badge", name) else bridge.name("badge", name)


def _definitions(bridge: Bridge, kind: str) -> dict[str, Any]:
    return bridge.catalog.of_kind(checks.one_of("kind", "entity" if kind == "enemy" else kind, KINDS))


@function("game", needs_game=False)
def def_(bridge: Bridge, kind: str, name: str) -> str | None:
    """Only the full name: Lua keeps the tables."""
    full = name if ":" in name else f"{bridge.mod}:{name}"
    is_asleep = (
        hasattr(bridge, "play") and (kind.replace("enemy", "entity"), full) in bridge.play.catalog.sleeping
    )
    return full if full in _definitions(bridge, kind) or is_asleep else None


@function("game", needs_game=False, is_slow=True)
def defs(bridge: Bridge, kind: str, tag: str | None) -> list[str]:
    return sorted(
        name
        for name, definition in _definitions(bridge, kind).items()
        if (tag is None or tag in definition.tags) and (kind != "enemy" or definition.hostile)
    )


@function("game", changes=True, is_slow=True)
def emit(bridge: Bridge, name: str, data: object | None) -> None:
    bridge.play.emit(events.Emitted(name, {} if data is None else data))


@function("game", changes=True)
def roll(bridge: Bridge, loot_: str) -> list[dict[str, object]]:
    if bridge.is_asleep("loot", loot_):
        return []
    world = bridge.play.world
    prizes = loot.roll(bridge.play, bridge.name("loot", loot_), world.area.difficulty, world.dice)
    return [{"type": type, "count": count} for type, count in prizes]


@function("game", changes=True, is_slow=True)
def load_area(bridge: Bridge, area: str) -> Area:
    return travel.load_area(bridge.play, bridge.name("area", area))


@function("game")
def place_of(bridge: Bridge, area: str) -> dict[str, object] | None:
    play, type = bridge.play, bridge.name("area", area)
    rivals = (rival for grid in play.catalog.grid.values() for rival in grid.sharing_a_lot(type))
    places = (play.maker.placed(play, each) for each in (type, *rivals))
    return next((place._asdict() for place in places if place), None)


@function("game")
def is_placed(bridge: Bridge, area: str) -> bool:
    return bridge.play.maker.placed(bridge.play, bridge.name("area", area)) is not None


@function("game", changes=True)
def effect(bridge: Bridge, kind: str, options: object | None) -> None:
    checks.one_of("kind", kind, _EFFECTS)
    given = {} if options is None else options
    if not isinstance(given, dict):
        raise RuleError("the options must be a table, such as { x = 1, y = 2 }")
    for key in sorted(map(str, given)):
        checks.one_of("an option", key, _EFFECT_OPTIONS)
    x, y, color, text, sprite = (given.get(key) for key in _EFFECT_OPTIONS)
    x, y = with_lists(x), with_lists(y)
    if x is not None or y is not None:
        if type(x) is not int or type(y) is not int:
            raise RuleError("'x' and 'y' must both be whole numbers")
        checks.within("x", x, -LARGEST_SIDE, 2 * LARGEST_SIDE)
        checks.within("y", y, -LARGEST_SIDE, 2 * LARGEST_SIDE)
    if color is not None and not (isinstance(color, str) and re.fullmatch(COLOR_PATTERN, color)):
        raise RuleError("'color' must be written like '#ff8800'")
    if kind in ("text", "sprite") and kind not in given:
        raise RuleError(f"a '{kind}' effect needs the option '{kind}'")
    if sprite is not None and not isinstance(sprite, str):
        raise RuleError("'sprite' must be the name of a sprite")
    shown = None if text is None else checks.phrase(bridge, text)
    picture = bridge.sprite(sprite)
    if picture or kind != "sprite":
        bridge.play.events.append(events.Effect(kind, x, y, color, shown, picture))


@function("game", changes=True)
def sound(bridge: Bridge, sound: str) -> None:
    if not bridge.is_asleep("sound", sound):
        bridge.play.events.append(events.Effect("sound", None, None, sound=bridge.name("sound", sound)))


@function("game", changes=True)
def music(bridge: Bridge, music: str | None = None) -> None:
    world = bridge.play.world
    if music is not None and not bridge.is_asleep("music", music):
        music = bridge.name("music", music)
    if music != world.music:
        world.journal.set(world, "music", music)
