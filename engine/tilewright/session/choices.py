"""Options and badges, as the menus of either front end offer them."""

import json
import re
from collections.abc import Callable, Iterable, Mapping

from tilewright.mods.catalog import Catalog
from tilewright.mods.schema.mechanics import Choice, OptionDef, OptionValue
from tilewright.mods.text import Text
from tilewright.profile.records import Records
from tilewright.view.sheet import value_text


def earned(catalog: Catalog, records: Records) -> frozenset[str]:
    """What a new game starts with: the player's badges, of the mods that are loaded, by today's names."""
    kept = set(records.badges)
    return frozenset(
        name for name, badge in catalog.badge.items() if not kept.isdisjoint((name, *badge.aliases))
    )


def lock_on(requires: Iterable[str], catalog: Catalog, records: Records) -> list[Text]:
    """How to earn each badge that is lacking. With none, what requires them is open."""
    held, lines = earned(catalog, records), []
    for badge in (catalog.badge[name] for name in requires if name not in held):
        if badge.hidden:
            lines.append(Text("Locked: it needs a secret badge."))
        elif badge.description and not badge.listed:
            lines.append(Text.of("Locked. {how}", how=badge.description))
        elif badge.description:
            lines.append(Text.of("Locked: earn {badge}. {how}", badge=badge.title, how=badge.description))
        else:
            lines.append(Text.of("Locked: earn {badge}.", badge=badge.title))
    return lines


def level_badges(catalog: Catalog, scenario: str, area: str | None) -> set[str]:
    """What unlocks the choice that stands for this area, and the levels listed before it."""
    badges: set[str] = set()
    for option in catalog.options_of(scenario).values():
        levels = [choice for choice in option.choices if choice.area]
        reached = next((n for n, choice in enumerate(levels, 1) if choice.area == area), 0)
        badges.update(*(choice.requires for choice in levels[:reached]))
    return badges


def stars_of(records: Records, pars: Mapping[str, int]) -> int:
    return sum(records.levels.get(area, par + 1) <= par for area, par in pars.items())


def level_standing(records: Records, area: str, par: int) -> Text:
    best = records.levels.get(area)
    if best is None:
        return Text.of("Par {par}", par=par)
    if best <= par:
        return Text.of("★ Par {par}, best {best}", par=par, best=best)
    return Text.of("Par {par}, best {best}", par=par, best=best)


class OptionSet:
    """A game's options while they are being chosen. What is locked cannot be stepped to."""

    def __init__(
        self, catalog: Catalog, records: Records, scenario: str, chosen: dict[str, OptionValue]
    ) -> None:
        self._catalog, self._records, self._chosen = catalog, records, chosen
        self.offered = catalog.options_of(scenario)
        self._pars = catalog.scenario[scenario].pars

    def standing(self, choice: Choice) -> Text | None:
        """For a level: its par, the player's best, and a star."""
        area = choice.area or ""
        return level_standing(self._records, area, self._pars[area]) if area in self._pars else None

    def heading(self, option: OptionDef) -> Text:
        areas = {choice.area for choice in option.choices}
        pars = {area: par for area, par in self._pars.items() if area in areas}
        if not pars:
            return Text(option.title)
        stars = stars_of(self._records, pars)
        return Text.of("{option}   ★ {stars} of {all}", option=option.title, stars=stars, all=len(pars))

    def locks(self, locked: OptionDef | Choice) -> list[Text]:
        return lock_on(locked.requires, self._catalog, self._records)

    def open_choices(self, option: OptionDef) -> list[str]:
        return [choice.id for choice in option.choices if not self.locks(choice)]

    def value_of(self, option: OptionDef) -> OptionValue:
        """The last that was chosen, unless a change of mods has made that unfit."""
        value = self._chosen.get(option.id, option.suggested or option.default)
        if self.locks(option):
            return option.default
        if ids := self.open_choices(option):
            return next(id for id in (value, option.default, ids[0]) if id in ids)
        return value if option.allows(value) and not option.choices else option.default

    @property
    def values(self) -> dict[str, OptionValue]:
        return {name: self.value_of(option) for name, option in self.offered.items()}

    def set(self, option: OptionDef, value: OptionValue) -> None:
        self._chosen[option.id] = value

    def set_typed(self, option: OptionDef, text: str) -> Text | None:
        """For a number. Returns what fits, if this does not."""
        if not (re.fullmatch("-?[0-9]{1,19}", text) and option.allows(int(text))):
            return Text.of("It is a whole number from {min} to {max}.", min=option.min, max=option.max)
        self.set(option, int(text))
        return None

    def beside(self, option: OptionDef, step: int) -> OptionValue:
        """The next value that way, or the same one if there is none."""
        value = self.value_of(option)
        if self.locks(option):
            return value
        if isinstance(value, bool):
            return not value
        if isinstance(value, int):
            return value + step if option.allows(value + step) else value
        ids = self.open_choices(option)
        return ids[(ids.index(value) + step) % len(ids)] if ids else value

    def step(self, option: OptionDef, step: int) -> None:
        self.set(option, self.beside(option, step))


def options_told(
    catalog: Catalog, options: Mapping[str, OptionValue], say: Callable[[Text], str]
) -> list[str]:
    """One whose mod is off is told as it was stored."""
    known = catalog.option
    return [
        f"{say(Text(known[name].title))}: {say(value_text(known[name], value))}"
        if name in known
        else f"{say(Text(name))}: {say(Text(str(value)))}"
        for name, value in options.items()
    ]


def changed_options(catalog: Catalog, options: Mapping[str, OptionValue]) -> dict[str, OptionValue]:
    return {name: value for name, value in sorted(options.items()) if value != catalog.option[name].default}


def score_table(catalog: Catalog, scenario: str, options: Mapping[str, OptionValue]) -> str:
    """The key of the best scores for these options. With every default, it is the scenario's name."""
    changed = changed_options(catalog, options).items()
    return " ".join([scenario, *(f"{name}={json.dumps(value)}" for name, value in changed)])


def score_tables(records: Records, scenario: str) -> dict[str, dict[str, OptionValue]]:
    """The keys of a scenario's best scores, each with its options that are not at their defaults."""
    return {
        table: runs[0].options
        for table, runs in sorted(records.scores.items())
        if runs and (table == scenario or table.startswith(f"{scenario} "))
    }
