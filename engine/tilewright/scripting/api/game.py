"""`game`, and `math.random`."""

import re
from typing import Any

from tilewright.content.definitions import KINDS
from tilewright.content.definitions.fields import COLOR_PATTERN, LARGEST_SIDE
from tilewright.rules import events, loot, travel
from tilewright.rules.ports import RuleError
from tilewright.scripting.api import checks
from tilewright.scripting.api.declaring import FIELDS, function
from tilewright.scripting.session import Session, with_lists
from tilewright.world.area import Area
from tilewright.world.world import Thing

_EFFECTS = ("burst", "flash", "text", "sprite", "shake")
_EFFECT_OPTIONS = ("x", "y", "color", "text", "sprite")


def _turn(session: Session, _mod: str) -> int:
    session.play.turn_was_read = True
    return session.play.world.turn


FIELDS["game"] |= {
    "player": lambda session, _: session.play.world.player,
    "area": lambda session, _: session.play.world.area,
    "scenario": lambda session, _: session.play.world.scenario,
    "turn": _turn,
    "status": lambda session, _: session.play.world.status,
    "state": lambda session, mod: session.hold(session.play.world.mod_states.setdefault(mod, {}), None),
}


@function("game", changes=True)
def say(session: Session, text: object, values: object | None) -> None:
    session.play.say(checks.phrase(text, values))


@function("game", changes=True)
def win(session: Session, text: object | None, values: object | None) -> None:
    session.play.end("won", None if text is None else checks.phrase(text, values))


@function("game", changes=True)
def lose(session: Session, text: object | None, values: object | None) -> None:
    session.play.end("lost", None if text is None else checks.phrase(text, values))


@function("game", changes=True)
def refuse(session: Session, text: object | None, values: object | None) -> None:
    session.play.refuse(None if text is None else checks.phrase(text, values))


@function("game", changes=True)
def random(session: Session, m: int, n: int | None) -> int:
    least, most = (1, m) if n is None else (m, n)
    if least > most:
        raise RuleError(f"the interval is empty: there is no number from {least} to {most}")
    return session.play.world.dice.between(least, most)


@function("math", name="random", changes=True)
def standard_random(session: Session, m: int | None, n: int | None) -> float:
    if m is None:
        return (session.play.world.dice.next() >> 11) / (1 << 53)
    if m == 0 and n is None:
        return session.play.world.dice.next() - (1 << 63)
    return random(session, m, n)


@function("game")
def by_id(session: Session, id: int | None) -> Thing | None:
    return session.play.world.by_id(id) if id is not None and id > 0 else None


@function("game", needs_game=False)
def has_mod(session: Session, id: str) -> bool:
    return id in session.catalog.mods


@function("game")
def has_tag(session: Session, tag: str) -> bool:
    return tag in session.play.scenario.tags


def _definitions(session: Session, kind: str) -> dict[str, Any]:
    return session.catalog.of_kind(checks.one_of("kind", "entity" if kind == "enemy" else kind, KINDS))


@function("game", needs_game=False)
def def_(session: Session, kind: str, name: str) -> str | None:
    """Only the full name: Lua keeps the tables."""
    full = name if ":" in name else f"{session.mod}:{name}"
    return full if full in _definitions(session, kind) else None


@function("game", needs_game=False, is_slow=True)
def defs(session: Session, kind: str, tag: str | None) -> list[str]:
    return sorted(
        name
        for name, definition in _definitions(session, kind).items()
        if (tag is None or tag in definition.tags) and (kind != "enemy" or definition.hostile)
    )


@function("game", changes=True, is_slow=True)
def emit(session: Session, name: str, data: object | None) -> None:
    session.play.emit(events.Emitted(name, {} if data is None else data))


@function("game", changes=True)
def roll(session: Session, loot_: str) -> list[dict[str, object]]:
    world = session.play.world
    prizes = loot.roll(session.play, session.name("loot", loot_), world.area.difficulty, world.dice)
    return [{"type": type, "count": count} for type, count in prizes]


@function("game", changes=True, is_slow=True)
def load_area(session: Session, area: str) -> Area:
    return travel.load_area(session.play, session.name("area", area))


@function("game")
def place_of(session: Session, area: str) -> dict[str, object] | None:
    place = session.play.maker.placed(session.play, session.name("area", area))
    return place._asdict() if place else None


@function("game", changes=True)
def effect(session: Session, kind: str, options: object | None) -> None:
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
    shown = None if text is None else checks.phrase(text)
    picture = None if sprite is None else session.name("sprite", sprite)
    session.play.events.append(events.Effect(kind, x, y, color, shown, picture))


@function("game", changes=True)
def sound(session: Session, sound: str) -> None:
    session.play.events.append(events.Effect("sound", None, None, sound=session.name("sound", sound)))
