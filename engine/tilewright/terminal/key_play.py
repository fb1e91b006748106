"""Play on a terminal, a key at a time."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from rich.text import Text as Line

from tilewright.coordinates import Square
from tilewright.errors import Error
from tilewright.game import Game
from tilewright.mods.text import Text, Verbatim
from tilewright.rules import events
from tilewright.rules.moves.notation import action_move
from tilewright.saves.store import slots
from tilewright.session.commands import Command, Commands, Offer
from tilewright.session.game_commands import GAME, action_commands, game_offers
from tilewright.session.menu_commands import diagonal_offers
from tilewright.session.ports import Page
from tilewright.terminal.board import occupied_squares
from tilewright.terminal.commands import TYPED, obey, typed_help
from tilewright.terminal.cursors import Gaze, Sights
from tilewright.terminal.frame import game_frame
from tilewright.terminal.key_help import key_help
from tilewright.terminal.menus import pickers
from tilewright.terminal.menus.question import Question
from tilewright.terminal.pages.saves import saved_games
from tilewright.terminal.panels import Panels
from tilewright.terminal.safety import problem_lines
from tilewright.terminal.screen import Terminal
from tilewright.terminal.text_play import TextPlay
from tilewright.view.scene import ActionView

_BADGE_SECONDS = 4


class KeyPlay(TextPlay):
    _question: Question | None = None
    thinking_seconds = 0.04
    _is_obeying = False
    """Typed moves follow each other with no menu between."""

    def run(self, screen: Terminal) -> None:
        self.screen, screen.on_idle, screen.on_covered = screen, self.catch_up, self.pause
        screen.is_busy = lambda: not self.session.pilot.hope.is_settled
        if (game := self.chosen(self.session.game)) is not self.session.game:
            self.begin(game, self.slot or slots.AUTOSAVE)
        while not self.is_over:
            if problems := self.untold_problems():
                self.read_out(Line(line) for problem in problems for line in problem_lines(problem))
            session = self.session
            effect = screen.choose(lambda: self._frame(self._foot()), self._offers(), session.pilot.tick_at)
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
                self.tell(error.words)

    @property
    def question(self) -> Question | None:
        prompt = self.session.scene.prompt if self.session.scene.status == "playing" else None
        if prompt is None:
            self._question = None
        elif self._question is None or self._question.prompt is not prompt:
            self._question = Question(self.screen, self.session, prompt, self._question)
        return self._question

    def _own_offers(self) -> list[Offer]:
        return [*KEYS.on(self), *TYPED.on(self, ["quit"])]

    def _game_offers(self) -> list[Offer]:
        """The window always shows the pack and has no use for a map of a few rooms. Here they are pages."""
        scene, pages = self.session.scene, [GAME["map"].doing(partial(self.open, "map"))]
        if any((*scene.inventory, *scene.equipment.values())):
            pages.append(GAME["pack"].doing(TYPED.on(self, ["inventory"])[0].perform))
        return [*game_offers(self.session, self._own_offers()), *pages]

    def _offers(self) -> list[Offer]:
        return [*self.question.offers(), *self._own_offers()] if self.question else self._game_offers()

    def _action_keys(self) -> dict[str, str]:
        offers = self._game_offers()
        lent = {self.session.game.definition.retry: self.screen.keys_for(GAME["restart"], offers)}
        return {
            name: key
            for name, command in action_commands(self.session).items()
            for key in (self.screen.keys_for(command, offers) or lent.get(name, []))[:1]
        }

    def clear_messages(self) -> None:
        """A badge's notice outlasts a held key or the ticks of real time."""
        super().clear_messages()
        if self.now < self.badge_told_at + _BADGE_SECONDS:
            self.messages += self.badge_notices

    def asked_by(self, command: str) -> str:
        return "".join(self.screen.keys_for(GAME[command], self._game_offers())[:1])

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
        return game.without_joined_mods() if choice else game

    def _frame(
        self, foot: Sequence[Line], cursor: Square | None = None, targets: tuple[Square, ...] = ()
    ) -> list[Line]:
        return game_frame(self.screen, self, self._action_keys(), foot, cursor, targets)

    def _foot(self) -> list[Line]:
        session, scene = self.session, self.session.scene
        undo, question = (GAME["undo"], Text("{key} undo")), self.question
        asked = question.shown() if question else []
        lead: list[Text | str] = []
        keys: list[tuple[Command[Any], Text]] = []
        if scene.status != "playing":
            keys.append((KEYS["next"], Text("{key} next game")))
            keys += [
                (KEYS["again"], Text("{key} play again")),
                (GAME["restart"], Text("{key} restart")),
                undo,
            ]
            keys.append((KEYS["load"], Text("{key} load")))
        elif question:
            lead = [question.advice]
        else:
            lead = [*[Text("Paused until you move")] * session.pilot.is_clock_stopped, Text("arrows move")]
            lead += [Text("with Shift diagonally")] * scene.compass.has_diagonals
            keys += [(GAME["fire"], Text("{key} use on a target"))] * bool(scene.targets)
            keys += [(KEYS["take"], Text("{key} take"))] * any(pile.items for pile in scene.containers)
            keys += [(GAME["pack"], Text("{key} inventory"))] * any(
                (*scene.inventory, *scene.equipment.values())
            )
            keys += [(GAME["actions"], Text("{key} actions")), (GAME["look"], Text("{key} look")), undo]
        keys += [(KEYS["help"], Text("{key} help")), (TYPED["quit"], Text("{key} quit"))]
        parts, offers = list(map(self.words, lead)), self._offers()
        for command, meaning in keys:
            parts += (
                self.words(Text.of(meaning.template, key=Verbatim(key)))
                for key in self.screen.keys_for(command, offers)[:1]
            )
        return [*asked, Line("  ".join(parts), "dim")]

    def show(self, happened: Sequence[events.Event], move: str = "") -> None:
        super().show(happened, move)
        self._tell_if_hopeless()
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
            self._is_obeying, self._question = False, None
            self.pause()

    def read_out(self, lines: Iterable[Line]) -> None:
        self.screen.page(list(lines))

    def open(self, page: Page) -> None:
        scene = self.session.scene
        if page == "pack":
            pickers.manage_inventory(self.screen, self.session)
        elif page == "actions" and scene.actions and not scene.prompt:
            pickers.choose_action(self.screen, self.session, self._action_keys())
        elif page == "look":
            advice = Text("Arrows: another square. Tab: the next thing. Esc: back.")
            self._point(Gaze(occupied_squares(scene), scene.area), advice, GAME["look"])
        else:
            super().open(page)

    def fire(self) -> None:
        scene = self.session.scene
        if scene.targets:
            if square := self._aim_among(scene.targets, GAME["fire"]):
                self.session.pilot.step("use@{},{}".format(*square))
        elif scene.containers:
            pickers.take_from_containers(self.screen, self.session)
        else:
            self.tell(Text("Nothing is in reach."))

    def aim_action(self, action: ActionView) -> None:
        command = action_commands(self.session)[action.look.type]
        if action.targets and (square := self._aim_among(action.targets, command)):
            self.session.pilot.step(action_move(action.look.type, square))

    def _aim_among(self, targets: tuple[Square, ...], command: Command[Any]) -> Square | None:
        sights = Sights(self.session.hands.by_preference(targets))
        advice = Text("Arrows or Tab: another target. Enter: use. Esc: back.")
        return (sights.x, sights.y) if self._point(sights, advice, command, targets) else None

    def _point(
        self, cursor: Sights, advice: Text, again: Command[Any], targets: tuple[Square, ...] = ()
    ) -> bool:
        """Describes the cursor's square until it is confirmed, which the key that began it also does."""

        def frame() -> list[Line]:
            described = Panels(self.session.scene, self.words).square(cursor.x, cursor.y)
            foot = Line(f"{cursor.x},{cursor.y}  {self.words(again.label)}. {self.words(advice)}", "dim")
            return self._frame([*described, foot], (cursor.x, cursor.y), targets)

        has_key = bool(self.screen.keys_for(again, self._game_offers()))
        diagonals = diagonal_offers(cursor, self.session.scene.steps)
        return self.screen.steer(frame, cursor, [*[again.doing(cursor.confirm)] * has_key, *diagonals])

    def ask_to_restart(self) -> None:
        if self.screen.confirms(Text("Restart the whole game?"), self._frame):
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
        elif (choice := self.screen.menu(Text("Load a game"), saves.values())) is not None:
            self.load_slot(list(saves)[choice])

    def help(self) -> Iterator[Line]:
        yield Line(self.words(self.session.scene.title), "bold")
        yield Line(self.words(self.session.game.definition.description))
        yield from key_help(self.screen, self._game_offers())
        yield from typed_help(self)


KEYS: Commands[KeyPlay] = Commands(
    "terminal",
    Command(
        "undo",
        Text("Undo"),
        "U CTRL+Z",
        lambda play: play.session.act("undo"),
        lambda play: play.session.game.has_undo,
        excuse=lambda play: play.session.act("undo"),
    ),
    Command(
        "take",
        Text("Take from a container"),
        "T",
        lambda play: pickers.take_from_containers(play.screen, play.session),
    ),
    Command("again", Text("Play again, with a new seed"), "N", KeyPlay.ask_to_play_again),
    Command(
        "next",
        Text("After a win, play the game that it leads on to"),
        "ENTER",
        KeyPlay.play_next,
        lambda play: play.session.next_game is not None,
    ),
    Command(
        "pause",
        Text("Pause a real-time game"),
        "P ESCAPE",
        KeyPlay.pause,
        lambda play: bool(play.session.game.definition.tick_ms),
    ),
    Command("save", Text("Save the game"), "SHIFT+S", KeyPlay.ask_for_slot),
    Command("load", Text("Load a game"), "SHIFT+L", KeyPlay.ask_for_save),
    Command("type", Text("Type moves or a command"), "COLON", KeyPlay.type_line),
    Command("help", Text("Help"), "QUESTION", lambda play: play.open("help")),
)
