"""The commands of a game. Their names are the ones in `settings.toml`."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any

from tilewright.coordinates import DIAGONAL_STEPS
from tilewright.mods.catalog import Catalog
from tilewright.mods.schema.mechanics import ActionDef
from tilewright.mods.text import Text
from tilewright.rules.moves.notation import action_move
from tilewright.session.bindings import key_name
from tilewright.session.commands import REGISTRY, Command, Commands, Offer, always
from tilewright.session.layouts import PLACES
from tilewright.session.ports import Page

if TYPE_CHECKING:
    # The title screen needs these keys, and should not wait for the rest.
    from tilewright.session.controller import Session

_SLOT_KEYS = PLACES[:12]
SLOTS = [f"slot_{number}" for number in range(1, len(_SLOT_KEYS) + 1)]
GIVING_WAY = ("actions", "sheet")
"""The commands that leave their keys to an action that wishes for them."""
STEP_SIGNS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
STEP_SIGNS |= {"up-left": "↖", "up-right": "↗", "down-left": "↙", "down-right": "↘"}


def _allows(move: str) -> Callable[["Session"], bool]:
    return lambda session: move not in session.game.definition.forbid


def _has_items(session: "Session") -> bool:
    return session.scene.can_use_items


def _is_kept(session: "Session") -> bool:
    return session.keeps != "never"


def _step(move: str, label: Text, keys: str) -> Command["Session"]:
    return Command(
        move,
        label,
        keys,
        lambda session: session.pilot.step(move),
        (lambda session: move in session.scene.steps) if move in DIAGONAL_STEPS else _allows(move),
        repeats=lambda session: session.pilot.is_safe(move),
        excuse=lambda session: session.act(move),
    )


def _item_move(move: str, label: Text, keys: str) -> Command["Session"]:
    return Command(move, label, keys, lambda s: s.act(move), lambda s: _has_items(s) and _allows(move)(s))


def _page(
    page: Page, label: Text, keys: str, applies: Callable[["Session"], bool] = always
) -> Command["Session"]:
    typed = {"look": "", "pack": ""}.get(page, page)
    return Command(page, label, keys, lambda session: session.front.open(page), applies, typed=typed)


def _slot(number: int) -> Command["Session"]:
    label = Text.of("Slot {number}", number=number)
    return Command(
        SLOTS[number - 1], label, _SLOT_KEYS[number - 1], lambda s: s.hands.select(number), _has_items
    )


GAME: Commands["Session"] = Commands(
    "",
    _step("up", Text("Up"), "UP @W NUM_8"),
    _step("down", Text("Down"), "DOWN @S NUM_2"),
    _step("left", Text("Left"), "LEFT @A NUM_4"),
    _step("right", Text("Right"), "RIGHT @D NUM_6"),
    # Shift turns an arrow an eighth clockwise. Most letters are taken, by a terminal or by mods' actions.
    _step("up-left", Text("Up and left"), "NUM_7 SHIFT+LEFT HOME"),
    _step("up-right", Text("Up and right"), "NUM_9 SHIFT+UP PAGEUP"),
    _step("down-left", Text("Down and left"), "NUM_1 SHIFT+DOWN END"),
    _step("down-right", Text("Down and right"), "NUM_3 SHIFT+RIGHT PAGEDOWN"),
    _step("wait", Text("Wait"), "SPACE PERIOD NUM_5"),
    Command(
        "undo",
        Text("Undo"),
        "Z BACKSPACE",
        lambda s: s.act("undo"),
        lambda s: s.game.has_undo,
        repeats=always,
        excuse=lambda s: s.act("undo"),
    ),
    Command("restart", Text("Restart"), "R", lambda s: s.retry_or_restart()),
    Command(
        "hint",
        Text("Hint"),
        "H",
        lambda s: s.pilot.ask_hint(),
        lambda s: s.game.definition.hints,
        excuse=lambda s: s.pilot.say(Text("This game gives no hints.")),
        typed="hint",
    ),
    Command(
        "rewind",
        Text("Back to where it could be won"),
        "SHIFT+Z",
        lambda s: s.pilot.hope.rewind(),
        lambda s: bool(s.pilot.hope.way_back),
        excuse=lambda s: s.pilot.say(Text("Only a game that is known to be lost can be rewound.")),
        typed="rewind",
    ),
    Command("fire", Text("Use on the target"), "F ENTER NUM_ENTER", lambda s: s.front.fire(), _has_items),
    Command(
        "target",
        Text("Next target"),
        "TAB",
        lambda s: s.front.aim(1),
        _has_items,
        backwards=lambda s: s.front.aim(-1),
    ),
    _item_move("use", Text("Use or equip"), "E"),
    _item_move("drop", Text("Drop"), "G"),
    _page("pack", Text("Arrange the pack"), "I", _has_items),
    _page("look", Text("Look around"), "X"),
    _page("actions", Text("Actions"), "V F7", lambda s: bool(s.scene.actions)),
    _page("sheet", Text("Character"), "C F8"),
    _page("map", Text("Map"), "M", lambda s: s.scene.area.is_generated_world),
    _page("journal", Text("Journal"), "J"),
    _page("log", Text("Messages"), "L"),
    _page("help", Text("Help"), "F1 QUESTION SLASH"),
    Command("quick_save", Text("Quick save"), "F5", lambda s: s.quick_save(), _is_kept),
    Command("quick_load", Text("Quick load"), "F9", lambda s: s.quick_load(), _is_kept),
    Command(
        "previous_slot", Text("Previous slot"), "BRACKETLEFT", lambda s: s.hands.select_next(-1), _has_items
    ),
    Command("next_slot", Text("Next slot"), "BRACKETRIGHT", lambda s: s.hands.select_next(1), _has_items),
    *map(_slot, range(1, len(SLOTS) + 1)),
    buttons={
        **{move: move.upper().replace("-", "_") for move in STEP_SIGNS},
        **{"fire": "A", "actions": "B", "wait": "X", "use": "Y", "previous_slot": "LB", "next_slot": "RB"},
        **{"undo": "LT", "target": "RT", "hint": "L3", "look": "R3"},
    },
)


def action_command(action: ActionDef) -> Command["Session"]:
    """These come and go with the mods, so they are made as they are needed."""
    return Command(
        action_move(action.id),
        Text(action.title),
        key_name(action.key) if action.key else "",
        lambda session: session.begin_action(action.id),
    )


def action_commands(session: "Session") -> dict[str, Command["Session"]]:
    """For the actions that the player has now, in their order, by their names."""
    definitions = session.game.content.catalog.action
    return {one.look.type: action_command(definitions[one.look.type]) for one in session.scene.actions}


def game_offers(session: "Session", front_ends: Iterable[Offer] = ()) -> list[Offer]:
    """An action has the key that it wishes for, unless a command that applies keeps it."""
    own = [Offer(command, session) for command in action_commands(session).values()]
    # Without diagonals, Shift and an arrow is a plain step.
    absent = DIAGONAL_STEPS.keys() - session.scene.steps
    firm = GAME.on(session, (name for name in GAME if name not in GIVING_WAY and name not in absent))
    return [*firm, *front_ends, *own, *GAME.on(session, GIVING_WAY)]


def rebindable(catalog: Catalog) -> list[Command[Any]]:
    """The game's and those that a front end adds, with the slots last, and then the mods' actions."""
    listed = [command for command in REGISTRY.values() if not command.scope]
    listed.sort(key=lambda command: ("slot" in command.name, command.name not in GAME))
    return [*listed, *map(action_command, catalog.action.values())]


def numbered(count: int, choose: Callable[[int], object]) -> list[Offer]:
    """The keys of the slots, lent to the first rows of a list. They are numbered from 1."""
    return [GAME[name].doing(partial(choose, number)) for number, name in enumerate(SLOTS[:count], 1)]
