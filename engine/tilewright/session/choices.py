"""Options and badges, as the menus of either front end offer them."""

import json
from collections.abc import Iterable, Mapping

from tilewright.mods.catalog import Catalog
from tilewright.mods.schema.mechanics import OptionValue
from tilewright.mods.text import Text
from tilewright.profile.records import Records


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
        elif badge.description:
            lines.append(Text.of("Locked: earn {badge}. {how}", badge=badge.title, how=badge.description))
        else:
            lines.append(Text.of("Locked: earn {badge}.", badge=badge.title))
    return lines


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
