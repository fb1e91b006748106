import pytest
from tests.support import ROOT, board

from tilewright.authoring.checks.findings import find_problems
from tilewright.authoring.checks.selection import Selection
from tilewright.authoring.checks.unreached_calls import unreached_problems
from tilewright.content import built_in_mods, example_mods, load_requests
from tilewright.mods.loader import ModRequest

LOOSE_ENDS = """return { onEvent = function(name, data) if %s then
    game.area:after(1, "bell")
    game.area:ask("Tea or milk?", { "Tea", "Milk" })
    game.say("{n} of {all}", { all = 2 })
    print(data.fromx)
end end }"""


def check(folder, script):
    board(folder, "@..", scenario='script = "s.lua"', scripts={"s.lua": script})
    return find_problems(Selection.of([folder / "demo"], ()))


@pytest.mark.parametrize("condition", ["name == 'moved'", "false"], ids=["reached", "never reached"])
def test_loose_ends_are_warnings_and_each_is_given_once(tmp_path, condition):
    findings = check(tmp_path, LOOSE_ENDS % condition)
    assert (sorted(problem.line for problem in findings.problems), findings.error_count) == ([2, 3, 4, 5], 0)


def test_a_warning_hides_no_failure_on_its_line(tmp_path):
    findings = check(tmp_path, "local n = 0 return { onTurnEnd = function() game.say('{n}') n = n + 1 end }")
    assert [problem.is_warning for problem in findings.problems].count(False) == 1
    assert len(findings.problems) == 2


def test_shipped_and_frozen_mods_have_none():
    frozen = [ModRequest(path.parent) for path in sorted(ROOT.glob("tests/mods/frozen_api_1/*/mod.toml"))]
    for others in (example_mods(), frozen):
        catalog = load_requests([ModRequest(each.path) for each in (*built_in_mods(), *others)]).catalog
        assert [warning for warning in catalog.warnings if warning.file.endswith(".lua")] == []
        assert [problem for mod in catalog.mods for problem in unreached_problems(catalog, mod)] == []


@pytest.mark.parametrize(("side", "count"), [("", 1), ('side = "player"', 0)])
def test_a_friend_that_would_attack_the_player_is_warned_of(tmp_path, side, count):
    board(tmp_path, "@.", f'[entity.dog]\nai = "chase"\n{side}')
    problems = find_problems(Selection.of([tmp_path / "demo"], ())).problems
    assert ["attack the player" in problem.message for problem in problems] == [True] * count
