"""Everything that is wrong with some mods, found in one run."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from tilewright.authoring.checks.data_names import unknown_names_in_data
from tilewright.authoring.checks.selection import Selection
from tilewright.authoring.checks.trial_play import identity, trial_problems
from tilewright.authoring.checks.unreached_calls import unreached_problems
from tilewright.errors import ContentError, Problem, UsageError
from tilewright.mods.catalog import Catalog
from tilewright.mods.files.manifests import CORE
from tilewright.mods.files.media import damaged_after
from tilewright.mods.schema.mechanics import OptionValue
from tilewright.mods.schema.media import SQUARE
from tilewright.rules.moves.notation import split_moves


@dataclass
class Findings:
    problems: list[Problem] = field(default_factory=list)
    """Warnings too."""
    left_out: dict[str, list[Problem]] = field(default_factory=dict)
    """Broken mods that were not asked about."""
    played: list[str] = field(default_factory=list)

    @property
    def error_count(self) -> int:
        return sum(not problem.is_warning for problem in self.problems)


def find_problems(selection: Selection) -> Findings:
    try:
        content = selection.load()
    except ContentError as error:
        return Findings(list(dict.fromkeys(error.problems)))
    catalog = content.catalog
    findings = Findings(list(catalog.warnings))
    for mod, reasons in catalog.left_out.items():
        # A sound mod may have been given in place of a broken installed one with its id.
        if mod in selection.subjects and (mod not in catalog.mods or not selection.is_by_path):
            findings.problems += reasons
        else:
            findings.left_out[mod] = reasons
    loaded = [mod for mod in selection.subjects if mod in catalog.mods]
    findings.problems += _faults_in_tests(catalog, loaded)
    findings.problems += _friends_that_attack(catalog, loaded)
    findings.problems += _damaged_music(catalog, loaded)
    findings.problems += _small_cells(catalog, loaded)
    findings.problems += unknown_names_in_data(catalog, loaded)
    findings.played = list(dict.fromkeys(name for mod in loaded for name in _scenarios_for(catalog, mod)))
    distinct: dict[tuple[object, ...], Problem] = {}
    trials: list[tuple[str, dict[str, OptionValue]]] = [(scenario, {}) for scenario in findings.played]
    for scenario, options in (*trials, *_other_options(catalog, loaded, findings.played)):
        for problem in trial_problems(content, scenario, selection.given, options):
            distinct.setdefault(identity(problem), problem)
    seen_in_play = {(problem.mod, problem.file, problem.line) for problem in distinct.values()}
    for mod in loaded:
        for problem in unreached_problems(catalog, mod):
            if (problem.mod, problem.file, problem.line) not in seen_in_play:
                distinct.setdefault(identity(problem), problem)
    findings.problems += distinct.values()
    return findings


def _faults_in_tests(catalog: Catalog, mods: list[str]) -> Iterator[Problem]:
    for name, test in catalog.test.items():
        if test.mod in mods:
            try:
                split_moves(test.moves)
            except UsageError as error:
                yield catalog.origins.place("test", name, "moves").problem(str(error))


def _friends_that_attack(catalog: Catalog, mods: list[str]) -> Iterator[Problem]:
    """With no side, `chase` goes for the player."""
    for name, entity in catalog.entity.items():
        chases = [
            ("behaviours", n)
            for n, one in enumerate(entity.behaviours)
            if one.kind == "chase" and not one.side
        ]
        keys = [("ai",)] if entity.ai == "chase" else chases
        if entity.mod in mods and keys and not (entity.hostile or entity.side):
            message = (
                f"'{name}' is not hostile, but `chase` has it attack the player. To keep it near, use "
                'the behaviour `follow`; to have it fight for the player, set `side = "player"`.'
            )
            yield catalog.origins.place("entity", name, *keys[0]).problem(message, is_warning=True)


def _damaged_music(catalog: Catalog, mods: list[str]) -> Iterator[Problem]:
    """Loading looks only at the start of a file, to stay quick."""
    for name, music in catalog.music.items():
        mod, _, path = (music.file or "").partition(":")
        if music.file and mod in mods and (seconds := damaged_after(catalog.read(music.file))) is not None:
            message = f"'{path}' is damaged or cut off after {seconds:.1f} seconds. Export or copy it again."
            yield catalog.origins.place("music", name, "file").problem(message, is_warning=True)


def _small_cells(catalog: Catalog, mods: list[str]) -> Iterator[Problem]:
    """A game's `square_pixels` does not change how a sheet is cut. One warning stands for a whole sheet."""
    warned = set()
    for name, sprite in catalog.sprite.items():
        mod = (sprite.image or "").partition(":")[0]
        scales = catalog.art_scales.get(mod, (SQUARE,))
        is_unsaid = (sprite.cell or sprite.cells) and "cell_size" not in sprite.model_fields_set
        if mod in mods and is_unsaid and SQUARE not in scales and sprite.image not in warned:
            warned.add(sprite.image)
            message = (
                f"this image is cut into cells of {SQUARE} pixels, but a square has {scales[0]}. "
                f"Give each of its sprites a `cell_size`, such as [{scales[0]}, {scales[0]}]."
            )
            place = catalog.origins.place("sprite", name, "cell" if sprite.cell else "cells")
            yield place.problem(message, is_warning=True)


def _other_options(
    catalog: Catalog, mods: list[str], scenarios: list[str]
) -> Iterator[tuple[str, dict[str, OptionValue]]]:
    """Each other value of the mods' own options, alone, in the first game that offers it."""
    for name, option in catalog.option.items():
        offering = (scenario for scenario in scenarios if name in catalog.options_of(scenario))
        if option.mod in mods and (scenario := next(offering, None)):
            ends = (False, True) if option.min is None or option.max is None else (option.min, option.max)
            values: Iterable[OptionValue] = [choice.id for choice in option.choices] or ends
            yield from ((scenario, {name: value}) for value in values if value != option.default)


def _scenarios_for(catalog: Catalog, mod: str) -> list[str]:
    """Its own, and those of other mods that it may change."""
    owners = {mod, *catalog.mods[mod].depends} - {CORE}
    if mod == CORE or catalog.mods[mod].scripts:
        owners = set(catalog.mods)
    for (_, target), clauses in catalog.origins.patches.items():
        if target.startswith(f"{CORE}:") and any(clause.document.mod == mod for clause in clauses):
            owners = set(catalog.mods)
    # Another mod's hidden scenarios are fixtures for its own tests.
    return [
        name
        for name, scenario in catalog.scenario.items()
        if scenario.mod == mod or (scenario.mod in owners and not scenario.hidden)
    ]
