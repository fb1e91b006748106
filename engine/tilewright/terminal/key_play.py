"""Play on a terminal, a key at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from time import monotonic

from rich.text import Text as Line

from tilewright.coordinates import Square
from tilewright.errors import Error
from tilewright.mods.text import Text
from tilewright.rules import events
from tilewright.rules.moves.notation import STEPS
from tilewright.saves.store import slots
from tilewright.search import previews
from tilewright.terminal import pickers
from tilewright.terminal.board import occupied_squares
from tilewright.terminal.commands import obey
from tilewright.terminal.frame import game_frame
from tilewright.terminal.panels import Panels
from tilewright.terminal.safety import problem_lines
from tilewright.terminal.screen import CANCEL_KEYS, DIRECTION_KEYS, Screen
from tilewright.terminal.session import Session, saved_games

_SLOT_KEYS = "1234567890-="
_KEY_HELP = (
    ("w a s d", Text("Step, attack or open. So do the arrow keys")),
    (". space", Text("Wait")),
    ("1-9 0 - = [ ]", Text("Select a slot, or answer a question")),
    ("f", Text("Use the selected item on a highlighted square")),
    ("e", Text("Use the selected item on yourself, or put it on")),
    ("i", Text("Inventory: use, drop, rearrange, take off")),
    ("g", Text("Drop the selected stack")),
    ("t", Text("Take from a container")),
    ("x", Text("Look at any square")),
    ("m", Text("Show the areas that you have visited")),
    ("l", Text("Show the earlier messages")),
    ("h", Text("Suggest a move, in games that allow it")),
    ("z u", Text("Undo, in games that allow it")),
    ("r", Text("Restart")),
    ("n", Text("Play again, with a new seed")),
    ("p", Text("Pause a real-time game")),
    ("S L", Text("Save, load")),
    (":", Text("Type moves or a command")),
    ("q", Text("Leave the game")),
)


class KeyPlay:
    def __init__(self, screen: Screen, session: Session) -> None:
        self._screen, self._session = screen, session
        self._next_tick: float | None = None
        """None while real time stands still: until the first move, and after any other key."""
        self._problems_told = 0
        self._actions: dict[str, Callable[[], object]] = {
            **{key: partial(self._act, step) for key, step in DIRECTION_KEYS.items()},
            **{key: partial(self._number, number) for number, key in enumerate(_SLOT_KEYS, 1)},
            **dict.fromkeys((".", " "), partial(self._act, "wait")),
            **dict.fromkeys(("u", "z", "ctrl+z", "backspace"), partial(self._move, "undo")),
            "[": partial(self._select_next, -1),
            "]": partial(self._select_next, 1),
            **dict.fromkeys(("f", "enter", "tab"), self._aim),
            "e": partial(self._act, "use"),
            "i": partial(pickers.manage_inventory, screen, session, self._move),
            "g": partial(self._act, "drop"),
            "l": partial(self._obey, "log"),
            "t": partial(pickers.take_from_containers, screen, session, self._move),
            "x": self._look,
            "m": partial(self._obey, "map"),
            "h": session.hint,
            "r": partial(self._start_over, Text("Restart this game?"), "restart"),
            "n": partial(self._start_over, Text("Leave this game for a new one?"), "again"),
            "S": self._save,
            "L": self._load,
            ":": lambda: self._obey(screen.typed(Text("Moves or a command:"), self._frame)),
            "?": self._help,
            "q": session.quit,
        }

    def run(self) -> None:
        session = self._session
        while not session.is_over:
            self._show_new_problems()
            deadline = (
                self._next_tick if session.scene.status == "playing" and not session.scene.prompt else None
            )
            key = self._screen.key(lambda: self._frame(self._advice()), deadline) or "."
            action = self._actions.get(key) or self._actions.get(key.lower())
            if key in ("p", "escape") or (action and key not in f"{_SLOT_KEYS}[]"):
                self._next_tick = None
            if action:
                session.clear_messages()
                try:
                    action()
                except Error as error:
                    session.tell_error(error)

    def _frame(self, foot: Sequence[Line], cursor: Square | None = None) -> list[Line]:
        return game_frame(self._screen, self._session, foot, cursor)

    def _advice(self) -> list[Line]:
        scene, rules = self._session.scene, self._session.game.definition
        if scene.status != "playing":
            parts = [Text("n play again"), Text("r restart"), *[Text("z undo")] * rules.undo, Text("L load")]
        elif scene.prompt:
            parts = [Text("Press a number to answer")]
        else:
            parts = [Text("Paused until you move")] if rules.tick_ms and self._next_tick is None else []
            parts += [Text("arrows move"), *[Text("f use on a target")] * bool(scene.targets)]
            parts += [Text("t take")] * any(pile.items for pile in scene.containers)
            parts += [Text("i inventory")] * (any(scene.inventory) or any(scene.equipment.values()))
            parts += [Text("x look"), *[Text("z undo")] * rules.undo]
        parts += [Text("? help"), Text("q quit")]
        return [Line("  ".join(map(self._session.words, parts)), "dim")]

    def _show_new_problems(self) -> None:
        session = self._session
        _ = session.scene  # Building it asks hooks, which may fail too.
        fresh, self._problems_told = session.problems[self._problems_told :], len(session.problems)
        if fresh:
            self._screen.page([Line(line) for problem in fresh for line in problem_lines(problem)])
            self._next_tick = None

    def _act(self, move: str) -> None:
        """A move that may take a turn."""
        game = self._session.game
        is_asked = game.definition.confirm_death and self._session.settings.danger_previews
        is_fatal = is_asked and move in STEPS and previews.is_certain_death(game, move)
        if is_fatal and not self._screen.confirms(Text("That step is certain death."), self._frame):
            return
        happened = self._move(move)
        if opened := next((event for event in happened if isinstance(event, events.Opened)), None):
            pickers.take_from_containers(self._screen, self._session, self._move, (opened.x, opened.y))
        elif game.definition.tick_ms:
            self._next_tick = monotonic() + game.definition.tick_ms / 1000

    def _move(self, move: str) -> list[events.Event]:
        happened = self._session.move(move)
        is_wrong = any(isinstance(event, events.Refused) and event.beep for event in happened)
        if is_wrong and self._session.settings.volume:
            self._screen.beep()
        return happened

    def _number(self, number: int) -> None:
        self._move(f"{'choose' if self._session.scene.prompt else 'select'}:{number}")

    def _select_next(self, step: int) -> None:
        scene = self._session.scene
        if scene.inventory:
            self._move(f"select:{(scene.selected - 1 + step) % len(scene.inventory) + 1}")

    def _aim(self) -> None:
        scene = self._session.scene
        if not scene.targets:
            self._session.tell(Text("Nothing is in reach."))
            return
        me = (scene.player.x, scene.player.y)
        foes = {(entity.x, entity.y) for entity in scene.entities if entity.is_hostile}
        targets = sorted(scene.targets, key=lambda square: (square not in foes, _distance(square, me)))
        cursor = targets[0]
        while key := self._point(cursor, Text("Arrows or Tab: another target. f or Enter: use. Esc: back.")):
            if key in ("f", "enter"):
                self._act("use@{},{}".format(*cursor))
                return
            if key == "tab":
                cursor = targets[(targets.index(cursor) + 1) % len(targets)]
            elif key in DIRECTION_KEYS:
                cursor = _next_towards(cursor, STEPS[DIRECTION_KEYS[key]], targets)

    def _look(self) -> None:
        scene = self._session.scene
        things = occupied_squares(scene)
        x, y = things[0]
        advice = Text("Arrows: another square. Tab: the next thing. Esc: back.")
        while (key := self._point((x, y), advice)) not in (None, "x", "enter"):
            if key == "tab":
                things.append(things.pop(0))
                x, y = things[0]
            elif key in DIRECTION_KEYS:
                dx, dy = STEPS[DIRECTION_KEYS[key]]
                x, y = max(0, min(x + dx, scene.area.width - 1)), max(0, min(y + dy, scene.area.height - 1))

    def _point(self, cursor: Square, advice: Text) -> str | None:
        """Describes a square until a key is pressed. None if that cancels."""
        described = Panels(self._session.scene, self._session.words).square(*cursor)
        foot = [*described, Line("{},{}  {}".format(*cursor, self._session.words(advice)), "dim")]
        key = self._screen.key(lambda: self._frame(foot, cursor))
        return None if key in CANCEL_KEYS else key

    def _obey(self, line: str) -> None:
        if answer := obey(self._session, line):
            self._screen.page(answer)

    def _start_over(self, question: Text, line: str) -> None:
        game = self._session.game
        if game.status != "playing" or not game.turn or self._screen.confirms(question, self._frame):
            self._obey(line)

    def _save(self) -> None:
        session = self._session
        usual = session.slot or slots.quick_slot(session.game.scenario)
        slot = self._screen.typed(Text("Save as:"), self._frame, usual)
        is_anothers = slot not in ("", usual) and slots.path_for(slot).exists()
        if slot and (not is_anothers or self._screen.confirms(Text("Replace that save?"), self._frame)):
            session.save(slot)

    def _load(self) -> None:
        saves = saved_games(self._session.words)
        if not saves:
            self._session.tell(Text("There are no saves."))
        elif choice := self._screen.menu(Text("Load a game"), [Line(told) for told in saves.values()]):
            self._session.load(list(saves)[choice[0]])

    def _help(self) -> None:
        session = self._session
        about = [
            Line(session.words(session.scene.title), "bold"),
            Line(session.words(session.game.definition.description)),
        ]
        keys = [Line(f"  {keys:16} {session.words(meaning)}") for keys, meaning in _KEY_HELP]
        self._screen.page(
            [*about, Line(session.words(Text("Keys")), "bold"), *keys, *(obey(session, "help") or ())]
        )


def _distance(one: Square, other: Square) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _next_towards(cursor: Square, step: Square, squares: Sequence[Square]) -> Square:
    """The nearest square that way, with those straight ahead before those to the side."""

    def advance(square: Square) -> int:
        return (square[0] - cursor[0]) * step[0] + (square[1] - cursor[1]) * step[1]

    ahead = [square for square in squares if advance(square) > 0]
    return min(
        ahead, key=lambda each: (_distance(each, cursor) - advance(each), advance(each)), default=cursor
    )
