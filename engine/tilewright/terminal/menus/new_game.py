"""Choosing a game, and then its options."""

from rich.text import Text as Line

from tilewright.content import Content
from tilewright.errors import Error
from tilewright.game import Game
from tilewright.mods.schema.mechanics import OptionDef
from tilewright.mods.text import Text
from tilewright.profile.records import Records
from tilewright.saves.store import slots
from tilewright.session.choices import OptionSet, earned, lock_on
from tilewright.session.start import games_on_offer, note_going_back, to_continue
from tilewright.terminal.menu import Menu, Row
from tilewright.terminal.pages.records import badges
from tilewright.terminal.pages.saves import about_save
from tilewright.terminal.screen import Terminal
from tilewright.terminal.words import Words
from tilewright.view.sheet import value_text


def _row(words: Words, title: str, detail: str, locks: list[Text]) -> Row:
    return Row(Line(title), " ".join(map(words, locks)) or words(detail), not locks)


def choose_game(screen: Terminal, content: Content, seed: int) -> Game | None:
    """None if the player leaves the menu."""
    catalog, words, records = content.catalog, screen.words, Records.load()
    scenarios = games_on_offer(catalog)
    saves = [newest] if (newest := to_continue(slots.list_slots())) else []
    rows = [Row(Line(words(Text("Continue"))), about_save(slot, words)) for slot in saves]
    rows += [
        _row(words, words(one.title), catalog.mods[one.mod].name, lock_on(one.requires, catalog, records))
        for one in scenarios
    ]
    if not rows:
        raise Error("There is no scenario to play.")
    menu = Menu(rows + [Row(Line(words(Text("Badges"))))] * bool(catalog.listed_badges))
    while screen.offer(Text("Choose a game"), menu):
        if menu.y < len(saves):
            note_going_back(game := Game.load(content, saves[0].path))
            return game
        if menu.y == len(rows):
            screen.page(list(badges(records, catalog, words)))
            continue
        scenario = scenarios[menu.y - len(saves)]
        options = OptionSet(catalog, records, scenario.id, {})
        if OptionsForm(screen, options).fill_in(scenario.title):
            return Game.new(
                content, scenario.id, seed, options=options.values, badges=earned(catalog, records)
            )
    return None


class OptionsForm(Menu):
    """The first row starts the game."""

    def __init__(self, screen: Terminal, chosen: OptionSet) -> None:
        super().__init__([])
        self._screen, self._chosen, self._options = screen, chosen, list(chosen.offered.values())
        self._renew()

    def _renew(self) -> None:
        words, chosen = self._screen.words, self._chosen
        rows = [Row(Line(words(Text("Start"))))]
        for option in self._options:
            title = words.described(option.title, value_text(option, chosen.value_of(option)))
            rows.append(_row(words, title, option.description, chosen.locks(option)))
        self.rows = rows

    def navigate(self, dx: int, dy: int) -> None:
        super().navigate(dx, dy)
        if dx and self.y:
            self._chosen.step(self._options[self.y - 1], dx)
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
        screen, words, chosen = self._screen, self._screen.words, self._chosen
        value = chosen.value_of(option)
        if isinstance(value, bool):
            chosen.set(option, not value)
        elif isinstance(value, str):
            ids = [choice.id for choice in option.choices]
            titles = [words.described(one.title, chosen.standing(one) or "") for one in option.choices]
            rows = [
                _row(words, title, one.description, chosen.locks(one))
                for title, one in zip(titles, option.choices, strict=True)
            ]
            if (at := screen.menu(chosen.heading(option), rows, at=ids.index(value))) is not None:
                chosen.set(option, ids[at])
        else:
            above = [Line(words(option.title), "bold"), Line()]
            label = Text.of("From {min} to {max}:", min=option.min, max=option.max)
            while (typed := screen.typed(label, lambda foot: [*above, *foot], str(value))) and (
                complaint := chosen.set_typed(option, typed)
            ):
                above[1] = Line(words(complaint))
