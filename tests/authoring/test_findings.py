import pytest
from PIL import Image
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


@pytest.mark.parametrize(
    ("option", "value", "typed"),
    [
        ('default = "a"\nchoices = ["a", "b", "c"]', "'c'", "c"),
        ("default = false", "true", "true"),
        ("default = 2\nmin = 1\nmax = 9", "9", "9"),
    ],
)
def test_a_failure_under_another_option_is_found(tmp_path, option, value, typed):
    script = f"return {{ onTurnEnd = function() assert(game.option('o') ~= {value}) end }}"
    scenario = 'script = "s.lua"\noptions = ["o"]'
    board(tmp_path, "@..", f"[option.o]\n{option}", scenario=scenario, scripts={"s.lua": script})
    (problem,) = find_problems(Selection.of([tmp_path / "demo"], ())).problems
    assert f"--option demo:o={typed} " in problem.excerpt.replace('"', "") and not problem.is_warning


def test_a_full_name_in_data_must_name_something(tmp_path):
    toml = """[item.wood]
[entry.raft.data.demo]
fine = ["demo:wood", "wood", "12:30", "absent:thing", "demo:lib.x", "Note: demo:x"]
makes = [{ item = "demo:wod" }]
needs = { "core:kye" = 2 }
[entry.heir]
based_on = "raft"
"""
    board(tmp_path, "@.", toml)
    problems = find_problems(Selection.of([tmp_path / "demo"], ())).problems
    assert [(one.line, one.message, one.is_warning) for one in problems] == [
        (4, "nothing is called 'demo:wod'. Did you mean 'demo:wood'?", True),
        (5, "nothing is called 'core:kye'. Did you mean 'core:key'?", True),
    ]


@pytest.mark.parametrize(
    ("pixels", "size", "count"), [(32, "", 1), (32, "cell_size = [16, 16]", 0), (16, "", 0)]
)
def test_a_sheet_that_is_cut_smaller_than_the_games_squares_is_warned_of(tmp_path, pixels, size, count):
    (tmp_path / "demo").mkdir()
    Image.new("RGB", (64, 32)).save(tmp_path / "demo" / "a.png")
    toml = f'[sprite.a]\nimage = "a.png"\ncell = [0, 0]\n{size}\n[sprite.b]\nbased_on = "a"\ncell = [1, 0]'
    board(tmp_path, "@.", toml, scenario=f"square_pixels = {pixels}")
    problems = find_problems(Selection.of([tmp_path / "demo"], ())).problems
    assert ["[32, 32]" in problem.message for problem in problems] == [True] * count
