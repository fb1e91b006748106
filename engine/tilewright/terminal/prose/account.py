"""What is said after each move: what happened, then dangers, then what is near. Only news is told."""

from collections.abc import Iterator, Sequence

from tilewright.coordinates import Box, Direction
from tilewright.mods.text import Text, Verbatim
from tilewright.rules import events
from tilewright.search import previews
from tilewright.session.controller import Session
from tilewright.terminal.panels import hud_with_health
from tilewright.terminal.prose.bearings import POINTS, WAYS, bearing, sentence, steps
from tilewright.terminal.prose.survey import Landmark, Survey, stack_name
from tilewright.view.scene import HudEntry, Scene
from tilewright.view.witness import witnessed

_NEAR = 15
_MOST_FOES, _MOST_THINGS, _MOST_ON_ARRIVAL, _MOST_MARKS, _MOST_CHANGES = 4, 2, 6, 4, 2
_MARKS_WITHIN = 2
_RUNNING_OUT = 5
_STOCK_REFUSALS = ("Bare hands are no use there.", "{item:the} will not help there.")

Sentences = list[Text]
"""One line of an answer."""


def figure(entry: HudEntry) -> Text:
    label = entry.label
    if entry.kind == "objective":
        label = Text.of("Done: {goal}", goal=label) if entry.done else Text.of("Goal: {goal}", goal=label)
    if entry.value is None:
        return label
    if entry.max is None:
        return Text.of("{label} {n}.", label=label, n=entry.value)
    return Text.of("{label} {n} of {max}.", label=label, n=entry.value, max=entry.max)


def figures(entries: Sequence[HudEntry]) -> Iterator[Sentences]:
    yield [figure(entry) for entry in entries if entry.value is not None]
    yield from ([figure(entry)] for entry in entries if entry.value is None)


def harmful_moves(session: Session) -> Sentences:
    """As the previews of the other front ends, and with the edges, which they have no square to mark for."""
    pilot, scene, whole = session.pilot, session.scene, Box.of(session.scene.area)
    pilot.weigh(seconds=float("inf"))
    told, dangers = [], pilot.dangers
    for move, way in {**scene.steps, "wait": (0, 0)}.items():
        ahead = scene.player.ahead(way)
        if not whole.holds(*ahead[0]):
            told += [WAYS[move]] * (pilot.shows_dangers and previews.is_certain_death(session.game, move))
        elif danger := dangers.get(ahead[0]):
            told.append(WAYS[move] if danger == "certain" else Text.of("perhaps {move}", move=WAYS[move]))
    return told


def contents(scene: Scene, survey: Survey) -> Iterator[Sentences]:
    for pile in scene.containers:
        held = Text.joined(map(stack_name, pile.items)) if pile.items else Text("nothing")
        name, where = scene.squares[pile.y][pile.x].look.name, survey.where((pile.x, pile.y))
        yield [Text.of("{name}, {where}, holds {items}.", name=name, where=where, items=held)]


def question(scene: Scene) -> Iterator[Sentences]:
    """Details wait until they are asked for."""
    if prompt := scene.prompt:
        yield [prompt.text]
        for number, row in enumerate(prompt.rows, 1):
            name = row.text if row.is_enabled else Text.joined([row.text, Text("unavailable")])
            yield [Text.of("{n}. {row}", n=number, row=name)]
        advice = [Text("Type a number, or cancel.") if prompt.can_cancel else Text("Type a number.")]
        yield advice + [Text("For details, type look and the number.")] * any(r.detail for r in prompt.rows)


def ending(session: Session) -> Iterator[Sentences]:
    scene, game = session.scene, session.game
    yield [Text("You won!") if scene.status == "won" else Text("You lost."), *filter(None, [scene.ending])]
    yield from figures([HudEntry("counter", Text(game.definition.score.label), game.score()), *scene.summary])
    if following := session.next_game:
        yield [Text.of("Type next for {game}.", game=following.title)]
    commands = ["again", "restart", *["undo"] * game.has_undo, "games", "quit"]
    yield [Text.of("Type one of: {commands}.", commands=Verbatim(", ".join(commands)))]


def happenings(session: Session, happened: Sequence[events.Event], before: Scene) -> Iterator[Text]:
    """What the other front ends show without words."""
    scene, play = session.scene, session.game.play
    survey, catalog, changes = Survey(scene, play.catalog), play.catalog, 0
    seen = (*before.entities.so_far, *scene.entities.so_far)
    names = {one.id: catalog.entity[one.look.type].spoken for one in seen}
    is_silent, is_same_area = not play.scenario.narrate, before.area.id == scene.area.id
    # Using an item from the pack selects it and then the weapon again, which is no news.
    selections = sum(isinstance(event, events.Selected) for event in happened)
    if selections == 1 or (selections and before.selected != scene.selected):
        yield in_hand(scene)
    for event in witnessed(happened, before, scene):
        match event:
            case events.Undone():
                yield Text("Undone.")
            case events.Warned(one) if one.id in names:
                yield Text.of("{foe:the} readies an attack.", foe=names[one.id])
            case events.Effect(text=Text() as text, x=int(x), y=int(y)) if scene.shows(x, y):
                yield sentence(survey.top_of(x, y), text)
            case events.PickedUp(one, item) if is_silent and one.id == scene.player.id:
                yield Text.of("You pick up {item:a}.", item=catalog.item[str(item.type)].spoken)
            case events.Damaged(one, amount) if is_silent and one.id in names:
                yield Text.of("{victim:the} is hit for {amount}.", victim=names[one.id], amount=amount)
            case events.Died(one) if is_silent and one.id in names:
                yield Text.of("{entity:the} dies.", entity=names[one.id])
            case events.TileChanged(_, x, y) if is_same_area and scene.shows(x, y) and before.shows(x, y):
                if (changes := changes + 1) <= _MOST_CHANGES:
                    name = scene.squares[y][x].look.name
                    yield Text.of("{where}: now {name}.", name=name, where=survey.where((x, y)))


def in_hand(scene: Scene) -> Text:
    item = scene.inventory[scene.selected - 1] if scene.inventory else None
    return Text.of("In hand: {item}.", item=stack_name(item) if item else Text("bare hands"))


def without_stock_refusal(happened: Sequence[events.Event]) -> Sequence[events.Event]:
    """Of a step. Once a script has said why it failed, as a locked door does, these add nothing."""
    match happened:
        case [events.Said(), *_, events.Refused(text)] if text is None or text.template in _STOCK_REFUSALS:
            return happened[:-1]
    return happened


def refusal(session: Session, move: str) -> Text:
    """For one that came without words."""
    scene = session.scene
    if move in scene.steps:
        count, blocker = Survey(scene, session.game.content.catalog).clear_run(move)
        if not count:
            return Text.of("Blocked: {name}.", name=blocker)
    return Text("Nothing happens.")


class Account:
    """Remembers what it last told."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._told: Scene | None = None
        self._revision: int | None = None
        self._paces: dict[Text, int] = {}
        self.expected: Direction = (0, 0)
        """A move that goes as it was typed needs no telling."""

    @property
    def is_up_to_date(self) -> bool:
        return self._revision == self._session.game.revision

    def lines(self, stop: Text | None, *, is_asked: bool) -> Iterator[Sentences]:
        """`stop` is why a walk ended early. Unless asked, what is near is told only once time has passed."""
        session, scene, told = self._session, self._session.scene, self._told
        self._revision = session.game.revision
        self._told, expected, self.expected = scene, self.expected, (0, 0)
        if scene.status != "playing":
            yield from ending(session)
            return
        survey = Survey(scene, session.game.content.catalog, _NEAR)
        is_new = told is None or told.area.id != scene.area.id
        # A level that begins again has been described already.
        has_arrived = told is None or (is_new and _place(told) != _place(scene))
        if told and not is_new:
            way = scene.player.x - told.player.x, scene.player.y - told.player.y
            yield [Text.of("You move {where}.", where=bearing(way))] * (way not in (expected, (0, 0)))
        yield [stop] if stop else []
        if has_arrived:
            yield from arrival(scene, survey)
        yield from figures(self._changed(hud_with_health(scene), told))
        yield from self._belongings(scene, told, survey)
        if scene.prompt:
            yield from question(scene)
        elif (
            told is None
            or is_new
            or told.prompt
            or told.turn != scene.turn
            or told.player != scene.player
            or is_asked
        ):
            yield from surroundings(session, survey, _MOST_ON_ARRIVAL if has_arrived else _MOST_THINGS)

    def _changed(self, entries: list[HudEntry], told: Scene | None) -> list[HudEntry]:
        """A figure that only keeps time is told once, and again as it runs out."""
        if told is None:
            return entries
        before, turns = hud_with_health(told), self._session.scene.turn - told.turn
        values, changed = {entry.label: entry.value for entry in before}, []
        for entry in entries:
            value, was = entry.value, values.get(entry.label)
            is_clock = False
            if turns and value is not None and was is not None and entry.label != Text("Health"):
                pace, rest = divmod(value - was, turns)
                if abs(pace) <= 1 and not rest:
                    is_steady = pace != 0 and self._paces.get(entry.label) == pace
                    is_clock = is_steady and (pace > 0 or value > _RUNNING_OUT)
                    self._paces[entry.label] = pace
            if not is_clock and figure(entry) not in map(figure, before):
                changed.append(entry)
        return changed

    def _belongings(self, scene: Scene, told: Scene | None, survey: Survey) -> Iterator[Sentences]:
        had = [one.look.name for one in told.player.statuses] if told else []
        has = [one.look.name for one in scene.player.statuses]
        is_silent = told is None or not self._session.game.definition.narrate
        line = [sentence(name) for name in has if is_silent and name not in had]
        line += [Text.of("{status} ends.", status=name) for name in had if name not in has]
        waiting = {one.look.type for one in told.actions if one.turns_to_wait} if told else set()
        ready = (one.look for one in scene.actions if one.look.type in waiting and not one.turns_to_wait)
        line += [Text.of("{action} is ready.", action=look.name) for look in ready]
        if told and not scene.can_use_items and scene.inventory != told.inventory:
            line.append(load_of(scene))
        yield line
        if told is None or scene.containers != told.containers:
            yield from contents(scene, survey)


def load_of(scene: Scene) -> Text:
    return Text.of("Carrying {n} of {max}.", n=sum(map(bool, scene.inventory)), max=len(scene.inventory))


def _place(scene: Scene) -> object:
    return scene.area.name, scene.area.grid, scene.area.x, scene.area.y


def arrival(scene: Scene, survey: Survey) -> Iterator[Sentences]:
    area = scene.area
    line = [sentence(area.name)] if area.name else []
    if area.is_generated_world:
        line.append(Text.of("Difficulty {n}.", n=area.difficulty))
    if exits := survey.exits:
        line.append(Text.of("Exits: {ways}.", ways=Text.joined(POINTS[move] for move in exits)))
    yield line
    if area.description and Text(area.description) not in (entry.label for entry in scene.hud):
        yield [Text(area.description)]


def danger_line(
    session: Session, survey: Survey, harmful: Sentences, marks_within: int, most: int
) -> Sentences:
    line = [Text.of("Danger: {moves}.", moves=Text.joined(harmful))] if harmful else []
    scene = session.scene
    named = {
        at
        for move, way in {**scene.steps, "wait": (0, 0)}.items()
        if WAYS[move] in harmful
        for at in scene.player.ahead(way)
    }
    marked = [at for at in survey.marked if at not in named and survey.steps_to(at) <= marks_within]
    if marked:
        places = [*map(survey.where, marked[:most]), *[Text("more")] * (len(marked) > most)]
        line.append(Text.of("Threatened: {places}.", places=Text.joined(places)))
    return line


def _worth_naming(survey: Survey, most: int) -> list[Landmark]:
    """The nearest of each name. Fixtures are many and stay put, so they get half as many places."""
    elsewhere = [one for one in survey.landmarks if survey.steps_to(one.square)]
    nearest = {one.name: one for one in reversed(elsewhere)}
    firsts = [one for one in elsewhere if nearest[one.name] is one]
    loose = [one for one in firsts if one.kind in ("entity", "item")]
    return [*loose[:most], *[one for one in firsts if one.kind == "feature"][: most // 2]]


def surroundings(session: Session, survey: Survey, most_things: int) -> Iterator[Sentences]:
    scene, harmful = session.scene, harmful_moves(session)
    yield danger_line(session, survey, harmful, _MARKS_WITHIN, _MOST_MARKS)
    foes = [one for one in survey.landmarks if one.kind == "foe"]
    line = [*map(survey.told, foes[:_MOST_FOES])]
    if len(foes) > _MOST_FOES:
        line.append(Text.of("{n|# more foe|# more foes}.", n=len(foes) - _MOST_FOES))
    yield [*line, *map(survey.told, _worth_naming(survey, most_things))]
    runs = {move: survey.clear_run(move)[0] for move in scene.steps if WAYS[move] not in harmful}
    if ways := [steps(count, move) for move, count in runs.items() if count]:
        yield [Text.of("Open: {ways}.", ways=Text.joined(ways))]
    else:
        yield [Text("No way is open.")]
