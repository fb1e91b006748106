"""The editor's menus for what cannot be painted: a square's label, state and link, and the goals."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from tilewright.authoring import toml_text
from tilewright.authoring.editor import notes
from tilewright.coordinates import Square
from tilewright.mods.schema.areas import LinkDef
from tilewright.mods.schema.scenarios import PLAYER, GoalDef
from tilewright.mods.text import Text, Verbatim
from tilewright.session.commands import Effect
from tilewright.window.dialogs import Entry, Menu
from tilewright.window.editor.dialogs import Picker
from tilewright.window.editor.words import names_on
from tilewright.window.editor.workbench import Workbench
from tilewright.window.toolkit.painter import Words

Entries = list[tuple[Words, Effect | None]]
_LONGEST_STATE = 2000
_LONGEST_SHOWN = 44


def _shown(text: str | None) -> Text | str:
    if not text:
        return Text("none")
    return Verbatim(text if len(text) <= _LONGEST_SHOWN else f"{text[: _LONGEST_SHOWN - 1]}…")


class SquareMenu(Menu):
    """Each change is one that can be undone."""

    def __init__(self, bench: Workbench, square: Square) -> None:
        super().__init__(bench.app)
        self._level, self._square = bench.level, square
        top = names_on(bench.level.content.catalog, bench.level.sketch.at(square))[0]
        self.title = Text.of("{thing} at {x},{y}", thing=top, x=square[0], y=square[1])

    def entries(self) -> Entries:
        entry, app = self._level.sketch.at(self._square), self.app
        link, state = entry.link, toml_text.value_text(entry.state)[2:-2]
        ask_label = partial(Entry, app, Text("Label"), entry.label or "", self._set_label)
        title = Text("State, such as: uses = 3, lit = true")
        ask_state = partial(Entry, app, title, state, self._set_state, _LONGEST_STATE)
        rows: Entries = [
            (Text.of("Label: {label}", label=_shown(entry.label)), lambda: app.open(ask_label())),
            (Text.of("State: {state}", state=_shown(state)), lambda: app.open(ask_state())),
            (Text.of("Link: {to}", to=_shown((link.area or link.grid) if link else None)), self._pick_target),
        ]
        if link:
            place = link.label or (None if link.x is None else f"{link.x},{link.y}")
            rows += [
                (
                    Text.of(
                        "Arrive at: {place}", place=_shown(place) if place else Text("the player's square")
                    ),
                    partial(self._pick_arrival, link),
                ),
                (
                    Text.of("Way back: {answer}", answer=Text("No") if link.one_way else Text("Yes")),
                    partial(self._set, link=link.model_copy(update={"one_way": not link.one_way})),
                ),
            ]
        return [*rows, (Text("Done"), self.close)]

    def _set(self, **fields: Any) -> None:
        self._level.sketch.annotate(self._square, **fields)
        self.repaint()

    def _set_label(self, text: str) -> None:
        self._set(label=text or None)

    def _set_state(self, text: str) -> None:
        self._set(state=notes.read_state(text))

    def _pick_target(self) -> None:
        choices: list[tuple[Words, Effect]] = [(Text("No link"), partial(self._set, link=None))]
        for link in notes.possible_links(self._level):
            name = Verbatim(link.area or link.grid or "")
            words = Text.of("{name}", name=name) if link.area else Text.of("A new {name}", name=name)
            choices.append((words, partial(self._pick_arrival, link)))
        self.app.open(Picker(self.app, Text("Where does it lead?"), choices))

    def _pick_arrival(self, link: LinkDef) -> None:
        def type_square(text: str) -> None:
            self._set(link=notes.link_to_square(self._level, link, text))

        choices: list[tuple[Words, Effect]] = [
            (
                Text.of("{name}", name=Verbatim(one.label)) if one.label else Text("The player's square"),
                partial(self._set, link=one),
            )
            for one in notes.arrivals(self._level, link)
        ]
        entry = Entry(self.app, Text("A square, such as 3,1"), "", type_square)
        choices.append((Text("Another square"), partial(self.app.open, entry)))
        self.app.open(Picker(self.app, Text("Where does it arrive?"), choices))


class GoalsMenu(Menu):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench.app)
        self._level, self._sketch = bench.level, bench.level.sketch
        self.title = Text.of("Goals of {game}", game=bench.scenario.title)

    def entries(self) -> Entries:
        rows: Entries = [
            (Text.of("Remove: {goal}", goal=self._worded(goal)), partial(self._remove, index))
            for index, goal in enumerate(self._sketch.goals)
        ]
        return [(Text("Add a goal"), self._pick_kind), *rows, (Text("Done"), self.close)]

    def _title(self, name: str, *kinds: str) -> Text:
        found = (self._level.content.catalog.of_kind(kind).get(name) for kind in kinds)
        return Text(next((one.title for one in found if one), name))

    def _worded(self, goal: GoalDef) -> Text:
        thing, tile = self._title(goal.subject, "entity", "item", "tile"), self._title(goal.on or "", "tile")
        if goal.no:
            return Text.of("No {thing} left", thing=thing)
        if goal.subject == PLAYER:
            return Text.of("The player on {tile}", tile=tile)
        template = Text("Every {thing} on {tile}") if goal.all else Text("Any {thing} on {tile}")
        return Text.of(template.template, thing=thing, tile=tile)

    def _set(self, goals: Iterable[GoalDef]) -> None:
        self._sketch.goals = tuple(dict.fromkeys(goals))
        self._sketch.commit()
        self.repaint()

    def _remove(self, index: int) -> None:
        self._set(goal for at, goal in enumerate(self._sketch.goals) if at != index)

    def _add(self, **fields: str) -> None:
        self._set([*self._sketch.goals, GoalDef(**fields)])

    def _pick(self, title: Text, kinds: tuple[str, ...], then: Callable[[str], None]) -> None:
        choices = [
            (
                Text.of("{title} ({name})", title=self._title(name, *kinds), name=Verbatim(name)),
                partial(then, name),
            )
            for name in notes.names_at_hand(self._level, kinds)
        ]
        self.app.open(Picker(self.app, title, choices))

    def _pick_tile(self, key: str, name: str) -> None:
        self._pick(Text("On which tile?"), ("tile",), lambda tile: self._add(**{key: name, "on": tile}))

    def _pick_kind(self) -> None:
        pick = partial(self._pick, Text("Which?"))
        choices: list[tuple[Words, Effect]] = [
            (Text("The player on a tile"), partial(self._pick_tile, "all", PLAYER)),
            (
                Text("Every entity of a kind on a tile"),
                partial(pick, ("entity",), partial(self._pick_tile, "all")),
            ),
            (
                Text("Any entity of a kind on a tile"),
                partial(pick, ("entity",), partial(self._pick_tile, "some")),
            ),
            (
                Text("None of a thing left"),
                partial(pick, ("entity", "item", "tile"), lambda name: self._add(no=name)),
            ),
        ]
        self.app.open(Picker(self.app, Text("Add a goal"), choices))
