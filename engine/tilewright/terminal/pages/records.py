"""What the player has kept from all games: best scores, things met, and badges."""

from collections.abc import Iterator

from rich.text import Text as Line

from tilewright.mods.catalog import Catalog
from tilewright.mods.text import Text
from tilewright.profile.records import Records
from tilewright.session.choices import earned, level_standing, options_told, score_tables
from tilewright.terminal.words import Words


def journal(records: Records, catalog: Catalog, scenario: str, words: Words) -> Iterator[Line]:
    """The scenario's best scores, and the foes and items that have been met, but for other games'."""
    definition = catalog.scenario[scenario]
    yield Line(words(Text("Best scores")), "bold")
    for table, options in score_tables(records, scenario).items():
        if options:
            yield Line(" " + ", ".join(options_told(catalog, options, words)))
        for rank, run in enumerate(records.scores[table], 1):
            marks = [f"({words(mark)})" for mark in run.marks]
            score = f"  {rank}. {words(definition.score.label)} {run.score}{' *' * run.won}"
            yield Line("  ".join([score, words(Text.of("Seed {seed}", seed=run.seed)), str(run.day), *marks]))
    for area, par in definition.pars.items():
        if area in records.levels:
            yield Line(f"  {words.described(catalog.area[area].title, level_standing(records, area, par))}")
    others = {one.mod for one in catalog.scenario.values()} - {definition.mod}
    others -= set(catalog.mods[definition.mod].depends)
    for kind, title in (("entity", Text("Foes")), ("item", Text("Items"))):
        yield Line(words(title), "bold")
        for thing in getattr(catalog, kind).values():
            if thing.mod not in others and thing.id in records.met.get(kind, ()):
                yield Line(f"  {words.described(thing.title, thing.description)}")
    if catalog.listed_badges:
        yield from badges(records, catalog, words)


def badges(records: Records, catalog: Catalog, words: Words) -> Iterator[Line]:
    if not catalog.listed_badges:
        yield Line(words(Text("No game has badges.")))
        return
    held = earned(catalog, records).intersection(catalog.listed_badges)
    yield Line(words(Text.of("Badges: {n} of {all}", n=len(held), all=len(catalog.listed_badges))), "bold")
    for mod in dict.fromkeys(badge.mod for badge in catalog.listed_badges.values()):
        yield Line(f" {words(catalog.mods[mod].name)}")
        for badge in (badge for badge in catalog.listed_badges.values() if badge.mod == mod):
            about = words.described(badge.title, badge.description)
            if badge.id in held:
                yield Line(f"  [x] {about}")
            else:
                yield Line(f"  [ ] {words(Text('A secret badge')) if badge.hidden else about}", "dim")
