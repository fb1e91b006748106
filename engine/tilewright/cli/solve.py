"""`solve`: search a scenario for a win."""

import math
import re
import sys
from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

from tilewright.cli import games, output
from tilewright.cli.options import AsJson, Badges, Mods, Options, Scenario
from tilewright.errors import UsageError, counted

if TYPE_CHECKING:
    from tilewright.search.solver import Solution


def solve(
    scenario: Scenario,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The seed.  [default: 1]")] = None,
    seeds: Annotated[str | None, typer.Option(metavar="A..B", help="Report on each of these seeds.")] = None,
    seconds: Annotated[float, typer.Option(metavar="S", min=0, help="The time for each seed.")] = 30,
    shortest: Annotated[bool, typer.Option("--shortest", help="Prove the fewest turns. Slower.")] = False,
    as_json: AsJson = False,
    options: Options = None,
    badges: Badges = None,
    mods: Mods = None,
) -> None:
    """Search a scenario for a win, through its own rules and scripts. The search keeps within 1 GB."""
    from tilewright.search import solver

    if seed is not None and seeds is not None:
        raise UsageError("Give --seed or --seeds, not both.")
    if math.isnan(seconds):
        raise UsageError("--seconds takes a number.")
    chosen = [1 if seed is None else seed] if seeds is None else _seed_range(seeds)
    content, solutions = games.content_with(mods), {}
    for number in chosen:
        game = games.begin(content, scenario, number, options=options, badges=badges)
        if game.errors:
            output.show_problems(game.errors)
            raise typer.Exit(1)

        def show(positions: int, number: int = number) -> None:
            _show_progress(f"seed {number}: {_positions(positions)}")

        show(0)
        solutions[number] = solver.solve(game, seconds, shortest=shortest, on_progress=show)
    _show_progress("")
    output.show_problems(problem for solution in solutions.values() for problem in solution.problems)
    if seeds is None:
        _print_one(solutions[chosen[0]], as_json)
    else:
        _print_many(solutions, as_json)


def _seed_range(text: str) -> range:
    found = re.fullmatch(r"(-?[0-9]{1,18})\.\.(-?[0-9]{1,18})", text.strip())
    if not found or int(found[1]) > int(found[2]):
        raise UsageError(f"--seeds takes a first and a last seed, such as 1..100, not {text!r}.")
    return range(int(found[1]), int(found[2]) + 1)


def _positions(count: int) -> str:
    return f"{count:,} positions" if count != 1 else "1 position"


def _show_progress(line: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{line:<50}\r", end="", file=sys.stderr, flush=True)


def _as_json(solution: "Solution") -> dict[str, object]:
    turns = solution.turns if solution.result == "won" else None
    return {"result": solution.result, "moves": " ".join(solution.moves), "turns": turns}


def _in_words(solution: "Solution") -> str:
    if solution.result == "won":
        return f"won in {counted(solution.turns, 'turn')}"
    if solution.result == "impossible":
        return "impossible: every position has been tried"
    return f"unknown: {solution.reason}, after {_positions(solution.positions)}"


def _print_one(solution: "Solution", as_json: bool) -> None:
    if as_json:
        output.say_json(_as_json(solution))
    else:
        output.say("\n".join(filter(None, [_in_words(solution), " ".join(solution.moves)])))


def _print_many(solutions: "dict[int, Solution]", as_json: bool) -> None:
    counted = Counter(solution.result for solution in solutions.values())
    totals = {result: counted[result] for result in ("won", "impossible", "unknown")}
    if as_json:
        each = [{"seed": seed, **_as_json(solution)} for seed, solution in solutions.items()]
        output.say_json({**totals, "seeds": each})
        return
    for seed, solution in solutions.items():
        output.say(f"seed {seed}: {_in_words(solution)}")
    output.say(", ".join(f"{count} {result}" for result, count in totals.items()))
