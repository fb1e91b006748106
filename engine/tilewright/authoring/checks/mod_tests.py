"""Plays a mod's `[test.*]` tables, and writes new ones from games in progress."""

import textwrap
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import tomli_w

from tilewright.authoring.checks.expectations import mismatches
from tilewright.content import Content
from tilewright.errors import Error, Problem, UsageError
from tilewright.game import Game
from tilewright.mods.catalog import Catalog
from tilewright.mods.placeholders import plain
from tilewright.mods.schema.scenarios import TestDef
from tilewright.mods.text import Text
from tilewright.rules.moves.notation import split_moves

SOLVER_SECONDS = 20


class Result(NamedTuple):
    name: str
    failures: list[Problem]
    warnings: list[Problem]


def run_tests(content: Content, mod: str) -> Iterator[Result]:
    """`content` should hold only the mod and its dependencies: see `Selection.load_alone`."""
    for name in content.catalog.test:
        if name.partition(":")[0] == mod:
            yield run_test(content, name)


def run_test(content: Content, name: str) -> Result:
    test: TestDef = content.catalog.test[name]

    def failure(message: str, *keys: str | int) -> Problem:
        problem = content.catalog.origins.place("test", name, *keys).problem(f"test '{name}': {message}")
        return replace(problem, excerpt="")

    try:
        moves = split_moves(test.moves)
    except UsageError as error:
        return Result(name, [failure(str(error), "moves")], [])
    try:
        game = Game.new(
            content,
            test.scenario,
            test.seed,
            options=test.options,
            badges=test.badges,
            start=test.start,
            inventory=test.inventory,
        )
        for move in moves:
            game.act(move)
        report = game.report()
    except Error as error:
        return Result(name, [failure(str(error))], [])
    report["log"] = [_as_expected(text, content.catalog, test) for text in game.playthrough.log]
    failures = []
    if game.errors and "errors" not in test.expect:
        failures += [failure("a script failed."), *game.errors]
    for mismatch in mismatches(test.expect, report, name.partition(":")[0]):
        failures.append(failure(str(mismatch), "expect", *mismatch.path))
    if test.winnable is not None and (fault := _winnable_fault(game, test.winnable)):
        failures.append(failure(fault, "winnable"))
    return Result(name, failures, game.warnings)


def _as_expected(text: Text, catalog: Catalog, test: TestDef) -> str:
    """A test that expects the former wording of a line still passes."""
    template, expected = plain(text.template), repr(test.expect.get("log"))
    formers = (
        Text(former, text.values).render() for former in (template, *catalog.reworded.get(template, ()))
    )
    return next((line for line in (text.render(), *formers) if repr(line) in expected), text.render())


def _winnable_fault(game: Game, is_winnable: bool) -> str | None:
    from tilewright.search import solver

    result = solver.solve(game, seconds=SOLVER_SECONDS).result
    if result == ("won" if is_winnable else "impossible"):
        return None
    found = {"won": "found a win", "impossible": "showed that there is no win"}
    outcome = found.get(result, f"could not tell in {SOLVER_SECONDS} seconds")
    return f"winnable: expected {str(is_winnable).lower()}, but the solver {outcome}."


def recorded_test(game: Game, name: str = "recorded") -> str:
    """The TOML of a test that makes the game's moves so far, and expects where they led. Raises Error."""
    playthrough = game.playthrough
    replay = Game.at_start_of(game.content, playthrough)
    for move in game.moves:
        replay.act(move)
    expect = _outline(game.report())
    if replay.errors or _outline(replay.report()) != expect:
        raise Error(
            "These moves no longer lead here from the start, as happens after an edit or a skipped hook. "
            "Restart, and play them again."
        )
    table: dict[str, Any] = {"scenario": game.scenario, "seed": game.seed}
    if playthrough.start is not None:
        table["start"] = playthrough.start
    if playthrough.inventory is not None:
        table["inventory"] = list(playthrough.inventory)
    if game.options:
        table["options"] = game.options
    # A game holds the badges of other games too, which a test could not name.
    aside = game.content.catalog.bystanders(game.scenario)
    if badges := [name for name in sorted(replay.playthrough.badges) if name.partition(":")[0] not in aside]:
        table["badges"] = badges
    table["moves"] = "\n".join(textwrap.wrap(" ".join(game.moves), 100))
    return tomli_w.dumps({"test": {name: {**table, "expect": expect}}}, multiline_strings=True)


def _outline(report: dict[str, Any]) -> dict[str, Any]:
    """Not the digest, which any harmless edit to the mod would change."""
    player = {key: report["player"][key] for key in ("x", "y", "hp") if report["player"][key] is not None}
    carried = [stack or False for stack in report["player"]["inventory"]]
    while carried and not carried[-1]:
        carried.pop()
    return {"status": report["status"], "turn": report["turn"], "player": {**player, "inventory": carried}}
