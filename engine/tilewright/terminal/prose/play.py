"""The game as a conversation: a line is typed, and a few lines answer."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from itertools import groupby

from rich.text import Text as Line

from tilewright.coordinates import ALL_STEPS, STEPS
from tilewright.errors import Error, UsageError
from tilewright.game import Game
from tilewright.mods.text import Text, Verbatim
from tilewright.profile.settings import Settings
from tilewright.rules import events
from tilewright.rules.moves.notation import split_moves
from tilewright.seeds import random_seed
from tilewright.session.commands import Command, Commands
from tilewright.terminal.commands import by_word, explained, obey, typed_command
from tilewright.terminal.line_play import complain_of
from tilewright.terminal.prose import account, bearings, names, new_game
from tilewright.terminal.prose.account import Account, Sentences
from tilewright.terminal.prose.dialogue import Dialogue
from tilewright.terminal.prose.gear import Gear
from tilewright.terminal.prose.lookout import Lookout
from tilewright.terminal.prose.survey import REACH
from tilewright.terminal.prose.walks import NO_WAY, Walk
from tilewright.terminal.text_play import TextPlay

_ARROW = re.compile(r"\x1b[\[O]([A-D])")
_ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}
"""A terminal that edits lines passes the arrow keys on as these."""


class ProsePlay(TextPlay):
    """Real time stands still, since hearing a turn takes longer than any tick."""

    keeps = "once played"

    def __init__(
        self, game: Game, settings: Settings, slot: str | None, dialogue: Dialogue, *, dev: bool
    ) -> None:
        super().__init__(game, settings, slot, dev=dev)
        self._dialogue, self.words = dialogue, dialogue.words
        self.words.use(game.content.catalog, settings.language)
        self._begin_telling()
        self._answer: list[str] | None = None
        self._stop: Text | None = None
        self._last: list[str] = []

    def _begin_telling(self) -> None:
        session, game = self.session, self.session.game
        self._account, self._shown = Account(session), session.scene
        self.lookout, self.gear = Lookout(session, self.words), Gear(session, self.words)
        opening = [bearings.sentence(game.definition.title), Text(game.definition.description)]
        self.messages[:0] = self._dialogue.spoken([opening])

    def _replace_game(self, game: Game, slot: str | None) -> None:
        super()._replace_game(game, slot)
        self._begin_telling()

    def show(self, happened: Sequence[events.Event], move: str = "") -> None:
        session, before, self._shown = self.session, self._shown, self.session.scene
        if move in ALL_STEPS:
            happened = account.without_stock_refusal(happened)
        if any(isinstance(event, events.Restarted) for event in happened):
            self._account = Account(session)
        self.messages += map(self.words, account.happenings(session, happened, before))
        super().show(happened, move)
        if any(isinstance(event, events.Refused) and not event.text for event in happened):
            self.tell(account.refusal(session, move))

    def _tell_of_next(self, title: str) -> None:
        """The ending does."""

    def answer(self, lines: Iterable[Sentences | str]) -> None:
        self._answer = self._dialogue.spoken(lines)

    def read_out(self, lines: Iterable[Line]) -> None:
        self.answer(line.plain for line in lines)

    def help(self) -> Iterable[Line]:
        ways = Text.joined(self.session.scene.steps)
        yield from self.words.plain(
            [
                Text.of("To step, type one of: {ways}. Add a number to go further, as in up 3.", ways=ways),
                Text("Other moves are wait, undo and restart. A number answers a question."),
                Text("A thing is a name, a number from the last list, or a place such as 2 up 1 left."),
            ]
        )
        for offer in by_word(self, PROSE.on(self)).values():
            if offer.applies and offer.command.name != "text.legend":
                command = offer.command
                yield Line(f"{command.typed}: {self.words(explained(command))}")

    def run(self) -> None:
        self.tell(Text("Type help for the commands."))
        self._reply()
        for line in self._dialogue.typed:
            self.clear_messages()
            self.catch_up()
            try:
                self._obey(_ARROW.sub(lambda key: f" {_ARROWS[key[1]]} ", line).strip())
            except Error as error:
                self.answer(self.words.complaint(error))
            if self.is_over:
                return
            if self._answer is None:
                self.look_for_hope()
            self._reply()

    def _reply(self) -> None:
        answer, self._answer = self._answer, None
        ending = self.session.scene.ending
        news = [message for message in self.messages if not ending or message != self.words(ending)]
        stop, self._stop = self._stop, None
        if answer is None and self._account.is_up_to_date and news and not stop:
            answer = []
        elif answer is None:
            told = self._dialogue.spoken(self._account.lines(stop, is_asked=not news))
            answer = [line for line in told if line not in news]
        self._last = [*self._without_repeats(news), *answer]
        self._dialogue.say(self._last)
        complain_of(self.untold_problems())

    def _without_repeats(self, messages: list[str]) -> Iterator[str]:
        for message, run in groupby(messages):
            count = len(list(run))
            yield message if count == 1 else f"{message} {self.words(Text.of('{n} times.', n=count))}"

    def _obey(self, line: str) -> None:
        session, moves = self.session, None
        word, offers = line.split()[0], by_word(self, PROSE.on(self))
        with suppress(UsageError):
            moves = split_moves(line.partition("#")[0])
        count = re.search(r"(?<!\S)[0-9]{1,9}(?!\S)", line)
        way = bearings.typed_way(line.replace(count[0], "", 1).strip() if count else line, self.words)
        if moves is not None or (way and not count):
            moves = [way or ""] if moves is None else moves
            self._account.expected = ALL_STEPS.get(moves[0], (0, 0)) if len(moves) == 1 else (0, 0)
            for move in moves:
                session.act(move)
        elif way and count:
            self._walk(lambda walk: walk.repeat(way, int(count[0])))
        elif (number := names.number_in(line)) is not None:
            if not session.scene.prompt:
                raise names.complaint(
                    self.words, Text("No question is open. Put a command before the number.")
                )
            session.act(f"choose:{number}")
        elif word.lower() not in offers and self._names_an_action(word):
            self.gear.do(line)
        elif word.lower() in offers or ":" in line or "@" in line:
            obey(self, line, PROSE.on(self))
        else:
            raise self._not_understood(line, offers)

    def _not_understood(self, line: str, commands: Iterable[str]) -> UsageError:
        """In place of the list of all moves, which is long to hear."""
        advice = Text("Type help for the commands.")
        known = [*commands, *self.session.scene.steps, "wait", "restart", "cancel"]
        if (word := line.split()[0].lower()) not in known and (near := get_close_matches(word, known, 1)):
            advice = Text.of("Did you mean {command}?", command=Verbatim(near[0]))
        return names.complaint(self.words, Text.of("Not understood: {line}.", line=Verbatim(line)), advice)

    def _names_an_action(self, word: str) -> bool:
        titles = (self.words(one.look.name).casefold().split() for one in self.session.scene.actions)
        return any(title[:1] == [word.casefold()] for title in titles)

    def _walk(self, walk: Callable[[Walk], Text | None]) -> None:
        if self.session.scene.status != "playing":
            self.tell(Text("The game is over."))
        elif self.session.scene.prompt:
            self.answer(account.question(self.session.scene))
        else:
            self._stop = walk(Walk(self.session))

    def _exit_named(self) -> str | None:
        move = bearings.typed_way(self.argument, self.words)
        return move if move in STEPS and self.session.scene.area.is_generated_world else None

    def go(self) -> None:
        way = bearings.typed_way(self.argument, self.words)
        if edge := self._exit_named():
            self._walk(lambda walk: walk.over(edge))
        elif way and way in self.session.scene.steps:
            self._walk(lambda walk: walk.repeat(way, REACH))
        else:
            self._walk(lambda walk: walk.to(self.lookout.find(self.argument)))

    def explore(self) -> None:
        self._walk(Walk.explore)

    def tell_route(self) -> None:
        walk, edge = Walk(self.session), self._exit_named()
        route = walk.route_over(edge) if edge else walk.route_to(self.lookout.find(self.argument))
        self.answer([[bearings.sentence(bearings.directions(route)) if route else NO_WAY]])

    def look(self) -> None:
        self.answer(self.lookout.at(self.argument) if self.argument else self.lookout.everything())

    def undo(self) -> None:
        if (count := names.number_in(self.argument)) is None:
            raise names.complaint(self.words, Text("Say how many moves, as in undo 3."))
        for _ in range(count):
            revision = self.session.game.revision
            self.session.act("undo")
            if self.session.game.revision == revision:
                break

    def repeat(self) -> None:
        self.answer(self._last)

    def choose_game(self) -> None:
        self.session.keeper.flush()
        if game := new_game.choose_game(self._dialogue, self._content, random_seed()):
            self._replace_game(game, None)


def _answering(
    typed: str, label: Text, lines: Callable[[ProsePlay], Iterable[Sentences | str]]
) -> Command[ProsePlay]:
    return typed_command(typed, label, lambda play: play.answer(lines(play)))


def _with_items(typed: str, label: Text, run: Callable[[Gear, str], None]) -> Command[ProsePlay]:
    return Command(
        typed.split()[0],
        label,
        "",
        lambda play: run(play.gear, play.argument),
        lambda play: play.session.scene.can_use_items,
        typed=typed,
    )


PROSE: Commands[ProsePlay] = Commands(
    "prose",
    typed_command(
        "look [THING]", Text("List what is in sight, or describe a thing or a direction"), ProsePlay.look
    ),
    _answering("around", Text("What is next to you"), lambda play: play.lookout.around()),
    _answering("ways", Text("How far each way is open, and the exits"), lambda play: play.lookout.ways()),
    _answering(
        "dangers", Text("Every foe, threatened square and hazard"), lambda play: play.lookout.dangers()
    ),
    _answering("status", Text("Your health, figures and goals"), lambda play: play.lookout.status()),
    typed_command("go THING", Text("Walk to a thing or an exit, for as long as it is safe"), ProsePlay.go),
    typed_command("route THING", Text("Tell the steps to a thing or an exit"), ProsePlay.tell_route),
    typed_command("explore", Text("Walk towards what you have not seen"), ProsePlay.explore),
    _answering("map", Text("Where your goals and the visited areas lie"), lambda play: play.lookout.areas()),
    _answering("actions", Text("List your actions"), lambda play: play.gear.actions()),
    typed_command("do ACTION [TARGET]", Text("Do an action"), lambda play: play.gear.do(play.argument)),
    _answering(
        "targets [ACTION]",
        Text("List the targets of an action, or of the item in hand"),
        lambda play: play.gear.targets(play.argument),
    ),
    _with_items("fire [TARGET]", Text("Use the item in hand on a target, or on the nearest foe"), Gear.fire),
    _with_items("hold ITEM", Text("Take an item in hand"), Gear.hold),
    _with_items("use ITEM", Text("Eat, drink, read or wear an item"), Gear.use),
    _with_items("drop ITEM", Text("Drop an item"), Gear.drop),
    _with_items("remove ITEM", Text("Take off what you wear"), Gear.remove),
    _with_items("take [ITEM]", Text("Take one thing, or all, from a container next to you"), Gear.take),
    typed_command("undo N", Text("Take back so many moves"), ProsePlay.undo),
    typed_command("repeat", Text("Say the last answer again"), ProsePlay.repeat),
    typed_command("games", Text("Choose another game, and its options"), ProsePlay.choose_game),
)
