"""`test` and `check`."""

from pathlib import Path
from typing import Annotated

import typer

from tilewright.cli import output
from tilewright.cli.options import Mods
from tilewright.errors import ContentError, counted

ModPaths = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="[MOD_PATH...]",
        help="Folders or zips. With none: the built-in mods and the mods that are on.",
    ),
]


def test(paths: ModPaths = None, mods: Mods = None) -> None:
    """Play the [test.*] tables of mods. Each report must match what its test expects."""
    from tilewright.authoring.checks.mod_tests import run_tests
    from tilewright.authoring.checks.selection import Selection

    output.show_settings_complaints()
    selection = Selection.of(paths or (), mods or ())
    passed = failed = unloaded = 0
    for mod in selection.subjects:
        try:
            content = selection.load_alone(mod)
        except ContentError as error:
            output.show_problems(error.problems)
            unloaded += 1
            continue
        output.show_problems(warning for warning in content.catalog.warnings if warning.mod == mod)
        for result in run_tests(content, mod):
            output.say(f"{'FAILED' if result.failures else 'ok    '} {result.name}")
            output.show_problems([*result.warnings, *result.failures])
            failed += bool(result.failures)
            passed += not result.failures
    summary = f"{passed} passed, {failed} failed" if passed or failed else "No tests were found"
    output.say(f"{summary}; {counted(unloaded, 'mod')} did not load." if unloaded else f"{summary}.")
    if failed or unloaded:
        raise typer.Exit(1)


def check(paths: ModPaths = None, mods: Mods = None) -> None:
    """List every problem in mods. It ends with a short random play of their scenarios."""
    from tilewright.authoring.checks.findings import find_problems
    from tilewright.authoring.checks.selection import Selection

    output.show_settings_complaints()
    selection = Selection.of(paths or (), mods or ())
    findings = find_problems(selection)
    output.show_left_out(findings.left_out)
    output.show_problems(findings.problems)
    errors = counted(findings.error_count, "problem") if findings.error_count else "no problems"
    played = counted(len(findings.played), "scenario")
    warnings = len(findings.problems) - findings.error_count
    output.say(
        f"Checked {', '.join(selection.subjects)} and played {played}: "
        + (f"{errors}, {counted(warnings, 'warning')}." if warnings else f"{errors}.")
    )
    if findings.error_count:
        raise typer.Exit(1)
