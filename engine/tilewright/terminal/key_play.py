"""Play on a terminal, a key at a time."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from rich.text import Text as Line

from tilewright.coordinates import Square
from tilewright.errors import Error
from tilewright.game import Game
from tilewright.mods.text import Text
from tilewright.rules import events
from tilewright.saves.store import slots
from tilewright.session.commands import Command, Commands, Offer
from tilewright.session.game_commands import GAME, SLOTS, answers
from tilewright.session.hands import by_preference
from tilewright.session.ports import Page
from tilewright.terminal import pickers
from tilewright.terminal.board import occupied_squares
from tilewright.terminal.commands import TYPED, obey, typed_help
from tilewright.terminal.cursors import Gaze, Sights
from tilewright.terminal.frame import game_frame
from tilewright.terminal.pages import saved_games
from tilewright.terminal.panels import Panels
from tilewright.terminal.safety import problem_lines
from tilewright.terminal.screen import Terminal
from tilewright.terminal.text_play import TextPlay


class KeyPlay(TextPlay):
    _problems_told = 0
    _is_obeying = False
    """Typed moves follow each other with no menu between."""

    def run(self, screen: Terminal) -> None:
        self.screen, screen.on_idle, screen.on_covered = screen, self.catch_up, self.pause
        if (game := self.chosen(self.session.game)) is not self.session.game:
            self.begin(game, self.slot or slots.AUTOSAVE)
        while not self.is_over:
            self._show_new_problems()
            session = self.session
            effect = screen.choose(lambda: self._frame(self._advice()), self._offers(), session.pilot.tick_at)
            if effect or self.now >= session.pilot.tick_at:
                self.clear_messages()
            try:
                if effect:
                    effect()
                # A terminal cannot tell a held key from a second press, so it takes another key to agree.
                if move := session.pilot.doomed:
                    if screen.confirms(Text("That step is certain death."), self._frame):
                        session.pilot.step(move)
                    session.pilot.doomed = None
                self.session.pilot.update()
            except Error as error:
                self.tell(str(error))

    def _offers(self) -> list[Offer]:
        return [*answers(self.session), *GAME.on(self.session), *KEYS.on(self), *TYPED.on(self, ["quit"])]

    def pause(self) -> None:
        self.session.pilot.halt()

    def chosen(self, game: Game) -> Game:
        if not game.joined_mods:
            return game
        names = ", ".join(game.content.catalog.mods[mod].name for mod in game.joined_mods)
        rows = [Line(self.words(words)) for words in (Text("Load with"), Text("Load without"))]
        # Waiting for a key keeps the autosave up, which would settle the question.
        self.screen.on_idle = lambda: False
        choice = self.screen.menu(Text.of("This game was saved without {mods}.", mods=names), rows)
        self.screen.on_idle = self.catch_up
        return game.without_joined_mods() if choice and choice[0] else game

    def _frame(self, foot: Sequence[Line], cursor: Square | None = None) -> list[Line]:
        return game_frame(self.screen, self, foot, cursor)

    def _advice(self) -> list[Line]:
        session, scene = self.session, self.session.scene
        undo = [(GAME["undo"], Text("undo"))] * session.game.definition.undo
        lead: list[Text] = []
        keys: list[tuple[Command[Any], Text]] = []
        if scene.status != "playing":
            keys += [(KEYS["again"], Text("play again")), (GAME["restart"], Text("restart")), *undo]
            keys.append((KEYS["load"], Text("load")))
        elif scene.prompt:
            lead = [Text("Press a number to answer")]
        else:
            lead = [*[Text("Paused until you move")] * session.pilot.is_clock_stopped, Text("arrows move")]
            keys += [(GAME["fire"], Text("use on a target"))] * bool(scene.targets)
            keys += [(KEYS["take"], Text("take"))] * any(pile.items for pile in scene.containers)
            keys += [(GAME["pack"], Text("inventory"))] * any((*scene.inventory, *scene.equipment.values()))
            keys += [(GAME["look"], Text("look")), *undo]
        keys += [(KEYS["help"], Text("help")), (TYPED["quit"], Text("quit"))]
        parts = [f"{_as_typed(self.screen.bindings.label(key))} {self.words(words)}" for key, words in keys]
        return [Line("  ".join([*map(self.words, lead), *parts]), "dim")]

    def _show_new_problems(self) -> None:
        fresh, self._problems_told = self.problems[self._problems_told :], len(self.problems)
        if fresh:
            self.read_out(Line(line) for problem in fresh for line in problem_lines(problem))

    def show(self, happened: Sequence[events.Event], move: str = "") -> None:
        super().show(happened, move)
        for event in happened if move else ():
            if isinstance(event, events.Refused) and event.beep and self.settings.volume:
                self.screen.beep()
            elif isinstance(event, events.Opened) and not self._is_obeying:
                pickers.take_from_containers(self.screen, self.session, (event.x, event.y))

    def type_line(self) -> None:
        self._is_obeying = True
        try:
            obey(self, self.screen.typed(Text("Moves or a command:"), self._frame))
        finally:
            self._is_obeying = False
            self.pause()

    def read_out(self, lines: Iterable[Line]) -> None:
        self.screen.page(list(lines))

    def open(self, page: Page) -> None:
        scene = self.session.scene
        if page == "pack":
            pickers.manage_inventory(self.screen, self.session)
        elif page == "look":
            advice = Text("Arrows: another square. Tab: the next thing. Esc: back.")
            self._point(Gaze(occupied_squares(scene), scene.area), advice, GAME["look"])
        else:
            super().open(page)

    def fire(self) -> None:
        scene = self.session.scene
        if not scene.targets:
            self.tell(Text("Nothing is in reach."))
            return
        sights = Sights(by_preference(scene, scene.targets))
        if self._point(sights, Text("Arrows or Tab: another target. Enter: use. Esc: back."), GAME["fire"]):
            self.session.pilot.step(f"use@{sights.x},{sights.y}")

    def _point(self, cursor: Sights, advice: Text, again: Command[Any]) -> bool:
        """Describes the cursor's square until it is confirmed, which the key that began it also does."""

        def frame() -> list[Line]:
            described = Panels(self.session.scene, self.words).square(cursor.x, cursor.y)
            foot = Line(f"{cursor.x},{cursor.y}  {self.words(advice)}", "dim")
            return self._frame([*described, foot], (cursor.x, cursor.y))

        return self.screen.steer(frame, cursor, [again.doing(cursor.confirm)])

    def ask_to_restart(self) -> None:
        if self.screen.confirms(Text("Restart this game?"), self._frame):
            super().ask_to_restart()

    def ask_to_play_again(self) -> None:
        game, question = self.session.game, Text("Leave this game for a new one?")
        if game.status != "playing" or not game.turn or self.screen.confirms(question, self._frame):
            self.play_again()

    def ask_for_slot(self) -> None:
        usual = self.slot or self.session.quick_slot
        slot = self.screen.typed(Text("Save as:"), self._frame, usual)
        is_anothers = slot not in ("", usual) and slots.path_for(slot).exists()
        if slot and (not is_anothers or self.screen.confirms(Text("Replace that save?"), self._frame)):
            self.save_slot(slot)

    def ask_for_save(self) -> None:
        saves = saved_games(self.words)
        if not saves:
            self.tell(Text("There are no saves."))
        elif choice := self.screen.menu(Text("Load a game"), list(saves.values())):
            self.load_slot(list(saves)[choice[0]])

    def help(self) -> Iterator[Line]:
        yield Line(self.words(self.session.scene.title), "bold")
        yield Line(self.words(self.session.game.definition.description))
        yield Line(self.words(Text("Keys")), "bold")
        commands = [one.command for one in self._offers() if one.applies and one.command.name not in SLOTS]
        legend = self.screen.bindings.legend(commands)
        slot_keys = [self.screen.bindings.label(GAME[name]) for name in SLOTS]
        for meaning, keys in {
            **legend,
            Text("Select a slot, or answer a question"): ["".join(slot_keys)],
        }.items():
            yield Line(f"  {' '.join(map(_as_typed, keys)):16} {self.words(meaning)}")
        yield from typed_help(self)


def _as_typed(label: str) -> str:
    return label.lower() if len(label) == 1 else label.removeprefix("Shift+")


KEYS: Commands[KeyPlay] = Commands(
    "terminal",
    Command(
        "undo",
        Text("Undo"),
        "U CTRL+Z",
        lambda play: play.session.act("undo"),
        lambda play: play.session.game.definition.undo,
    ),
    Command(
        "take",
        Text("Take from a container"),
        "T",
        lambda play: pickers.take_from_containers(play.screen, play.session),
    ),
    Command("again", Text("Play again, with a new seed"), "N", KeyPlay.ask_to_play_again),
    Command("pause", Text("Pause a real-time game"), "P ESCAPE", KeyPlay.pause),
    Command("save", Text("Save the game"), "SHIFT+S", KeyPlay.ask_for_slot),
    Command("load", Text("Load a game"), "SHIFT+L", KeyPlay.ask_for_save),
    Command("type", Text("Type moves or a command"), "COLON", KeyPlay.type_line),
    Command("help", Text("Help"), "QUESTION", lambda play: play.open("help")),
)
