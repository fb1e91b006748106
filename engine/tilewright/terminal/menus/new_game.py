"""Choosing a game, and then its options."""

from contextlib import suppress

from rich.text import Text as Line

from tilewright.content import Content
from tilewright.errors import Error
from tilewright.game import Game
from tilewright.mods.catalog import Catalog
from tilewright.mods.schema.mechanics import OptionDef, OptionValue
from tilewright.mods.text import Text
from tilewright.profile.records import Records
from tilewright.saves.store import slots
from tilewright.session.choices import earned, lock_on
from tilewright.session.start import games_on_offer, note_going_back, to_continue
from tilewright.terminal.menu import Menu, Row
from tilewright.terminal.pages.records import badges
from tilewright.terminal.pages.saves import about_save
from tilewright.terminal.screen import Terminal
from tilewright.view.sheet import value_text


class Locks:
    """Makes the rows of things that may need badges."""

    def __init__(self, screen: Terminal, catalog: Catalog, records: Records) -> None:
        self._words, self._catalog, self._records = screen.words, catalog, records

    def row(self, title: str, detail: str, requires: tuple[str, ...]) -> Row:
        lock = " ".join(map(self._words, lock_on(requires, self._catalog, self._records)))
        return Row(Line(title), lock or self._words(detail), not lock)


def choose_game(screen: Terminal, content: Content, seed: int) -> Game | None:
    """None if the player leaves the menu."""
    catalog, words, records = content.catalog, screen.words, Records.load()
    locks, scenarios = Locks(screen, catalog, records), games_on_offer(catalog)
    saves = [newest] if (newest := to_continue(slots.list_slots())) else []
    rows = [Row(Line(words(Text("Continue"))), about_save(slot, words)) for slot in saves]
    rows += [locks.row(words(one.title), catalog.mods[one.mod].name, one.requires) for one in scenarios]
    if not rows:
        raise Error("There is no scenario to play.")
    menu = Menu(rows + [Row(Line(words(Text("Badges"))))] * bool(catalog.badge))
    while screen.offer(Text("Choose a game"), menu):
        if menu.y < len(saves):
            note_going_back(game := Game.load(content, saves[0].path))
            return game
        if menu.y == len(rows):
            screen.page(list(badges(records, catalog, words)))
            continue
        scenario = scenarios[menu.y - len(saves)]
        form = OptionsForm(screen, list(catalog.options_of(scenario.id).values()), locks)
        if form.fill_in(scenario.title):
            return Game.new(content, scenario.id, seed, options=form.values, badges=earned(catalog, records))
    return None


class OptionsForm(Menu):
    """The first row starts the game."""

    def __init__(self, screen: Terminal, options: list[OptionDef], locks: Locks) -> None:
        super().__init__([])
        self._screen, self._options, self._locks = screen, options, locks
        self.values = {option.id: self._first_value(option) for option in options}
        self._renew()

    def _choices(self, option: OptionDef) -> list[Row]:
        words = self._screen.words
        return [self._locks.row(words(one.title), one.description, one.requires) for one in option.choices]

    def _open_choices(self, option: OptionDef) -> list[OptionValue]:
        rows = self._choices(option)
        return [choice.id for choice, row in zip(option.choices, rows, strict=True) if row.is_enabled]

    def _first_value(self, option: OptionDef) -> OptionValue:
        """The default, unless that is a locked choice."""
        choices = self._open_choices(option) if self._locks.row("", "", option.requires).is_enabled else []
        return choices[0] if choices and option.default not in choices else option.default

    def _renew(self) -> None:
        words, rows = self._screen.words, [Row(Line(self._screen.words(Text("Start"))))]
        for option in self._options:
            title = words.described(option.title, value_text(option, self.values[option.id]))
            rows.append(self._locks.row(title, option.description, option.requires))
        self.rows = rows

    def navigate(self, dx: int, dy: int) -> None:
        super().navigate(dx, dy)
        if not (dx and self.y and self.rows[self.y].is_enabled):
            return
        option = self._options[self.y - 1]
        value = self.values[option.id]
        if isinstance(value, bool):
            self.values[option.id] = not value
        elif isinstance(value, int):
            self.values[option.id] = value + dx if option.allows(value + dx) else value
        elif value in (choices := self._open_choices(option)):
            self.values[option.id] = choices[(choices.index(value) + dx) % len(choices)]
        self._renew()

    def fill_in(self, title: str) -> bool:
        """Returns whether the game is to start."""
        advice = Text("Left and right, or Enter: change an option. Enter on Start: play. Esc: back.")
        while self._options:
            if not self._screen.offer(title, self, advice):
                return False
            if not self.y:
                break
            self._change(self._options[self.y - 1])
            self._renew()
        return True

    def _change(self, option: OptionDef) -> None:
        screen, value = self._screen, self.values[option.id]
        if isinstance(value, bool):
            self.values[option.id] = not value
        elif isinstance(value, str):
            ids = [choice.id for choice in option.choices]
            if (at := screen.menu(option.title, self._choices(option), at=ids.index(value))) is not None:
                self.values[option.id] = ids[at]
        else:
            self.values[option.id] = self._number_for(option, value)

    def _number_for(self, option: OptionDef, value: int) -> int:
        screen = self._screen
        label = Text.of("A whole number from {least} to {most}:", least=option.min, most=option.max)
        above = [Line(screen.words(option.title), "bold"), Line()]
        while typed := screen.typed(label, lambda foot: [*above, *foot], str(value)):
            with suppress(ValueError):
                if option.allows(int(typed)):
                    return int(typed)
            above[1] = Line(screen.words(Text.of("{typed} does not fit.", typed=typed)))
        return value
