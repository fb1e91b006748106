"""Which mods load, in what order, and which are left out."""

from itertools import permutations

import pytest

from tilewright.errors import Problem, UsageError
from tilewright.mods.files.manifests import version_range
from tilewright.mods.loader import ModRequest, load_catalog
from tilewright.paths import shipped_folder


def test_the_order_follows_dependencies_then_ids_whatever_the_requests(workshop):
    mods = [
        workshop.mod("a", manifest='[optional]\nz = "*"\nabsent = "*"'),
        workshop.mod("b"),
        workshop.mod("z"),
    ]
    for order in permutations(mods):
        catalog = workshop.load(*order)
        assert list(catalog.mods) == ["core", "b", "z", "a"]
        assert catalog.mods["a"].depends == ("core", "z")


@pytest.mark.parametrize(
    ("text", "accepted"),
    [
        ("*", "0.9 1.0 1.5 2.0"),
        ("", "0.9 1.0 1.5 2.0"),
        ("1.0", "1.0 1.5"),
        ("1.*", "1.0 1.5"),
        (">=1.1, <3", "1.5 2.0"),
    ],
)
def test_version_ranges(text, accepted):
    assert list(version_range(text).filter(["0.9", "1.0", "1.5", "2.0"])) == accepted.split()


def test_a_cycle_is_named(workshop):
    mods = [workshop.mod(mod, manifest=f'[depends]\n{needs} = "*"') for mod, needs in ("ab", "bc", "cb")]
    problem = workshop.problem(*mods)
    assert (problem.mod, problem.line, "b -> c -> b" in problem.message) == ("b", 6, True)


def test_a_missing_dependency_is_one_problem(workshop):
    content = '[area.a]\nbased_on = "lib:a"\n[patch.tile."lib:t"]\nsprite = "lib:s"'
    assert (
        "'lib', which is missing"
        in workshop.problem(workshop.mod("m", content, '[depends]\nlib = ""')).message
    )


def test_a_broken_installed_mod_and_those_that_need_it_are_left_out(workshop):
    installed = [
        workshop.mod("broken", '[patch.tile."core:wall"]\nname = "Mine"\nlow = 1'),
        workshop.mod("needy", manifest='[depends]\nbroken = "*"'),
        workshop.mod("easy", manifest='[optional]\nbroken = "*"'),
        workshop.folder / "gone.zip",
    ]
    catalog = workshop.load(installed=installed)

    assert list(catalog.mods) == ["core", "easy"]
    assert set(catalog.left_out) == {"broken", "needy", "gone"}
    assert "could not be loaded" in catalog.left_out["needy"][0].message
    assert catalog.tile["core:wall"].name == ""


def test_a_required_mod_shows_why_its_dependency_is_left_out(workshop):
    needy = workshop.mod("needy", manifest='[depends]\nbroken = "*"')
    problems = workshop.problems(needy, installed=[workshop.mod("broken", "oops")])
    assert [(each.mod, each.file) for each in problems] == [("broken", "a.toml"), ("needy", "mod.toml")]


def test_a_fault_in_a_script_leaves_its_mod_out(workshop):
    def check(catalog):
        return (
            [Problem("bad", "a", "x.lua")] if "a" in catalog.mods else [Problem("odd", "b", is_warning=True)]
        )

    catalog = workshop.load(installed=[workshop.mod("a"), workshop.mod("b")], check_scripts=check)

    assert (list(catalog.mods), catalog.left_out["a"][0].message) == (["core", "b"], "bad")
    assert [warning.message for warning in catalog.warnings] == ["odd"]


def test_an_installed_mod_that_makes_a_required_one_fail_is_left_out(workshop):
    def check(catalog):
        return [Problem("wrong hook", "core", "x.lua")] if "b" in catalog.mods else []

    catalog = workshop.load(installed=[workshop.mod(mod) for mod in "abc"], check_scripts=check)

    assert list(catalog.mods) == ["core", "a", "c"]
    assert "'core' cannot be loaded: x.lua:1: wrong hook" in catalog.left_out["b"][0].message


def test_in_a_conflict_one_installed_mod_gives_way(workshop):
    a, b = (workshop.mod(mod, manifest=f'[conflicts]\n{other} = "*"') for mod, other in ("ab", "ba"))
    assert list(workshop.load(a, installed=[b]).mods) == ["core", "a"]
    assert list(workshop.load(installed=[a, b]).mods) == ["core", "b"]


def test_a_given_copy_replaces_a_shipped_or_installed_one(workshop):
    old, new = workshop.mod("m", "[tile.old]"), workshop.mod("m", "[tile.new]", folder="copy")
    for catalog in (workshop.load(new, shipped=[old]), workshop.load(new, new, installed=[old])):
        assert [name for name in catalog.tile if name.startswith("m:")] == ["m:new"]
    assert workshop.load(old, shipped=[old]).mods["m"].is_shipped
    assert "two mods have the id 'm'" in workshop.problem(old, new).message


@pytest.mark.parametrize("content", ["broken", "[tile.only_this]"])
def test_the_shipped_mod_comes_back_when_its_installed_copy_will_not_do(workshop, content):
    game = workshop.mod("game", '[tile.a]\nbased_on = "core:wall"')
    catalog = workshop.load(shipped=[game], installed=[workshop.mod("core", content, folder="copy")])
    assert catalog.mods["core"].is_shipped
    assert list(catalog.left_out) == ["core"]


def test_only_keeps_a_mod_and_what_it_requires(workshop):
    mods = [
        workshop.mod("m", manifest='[depends]\nlib = "*"\n[optional]\nextra = "*"'),
        workshop.mod("lib", manifest='[depends]\ndeep = "*"'),
        workshop.mod("deep"),
        workshop.mod("extra", "broken"),
    ]
    assert list(workshop.load(*mods, only="m").mods) == ["core", "deep", "lib", "m"]
    with pytest.raises(UsageError, match="Did you mean 'deep'"):
        workshop.load(*mods, only="depe")


def test_everything_shipped_loads_together_without_a_warning():
    manifests = [
        path for folder in ("content", "mods") for path in shipped_folder().glob(f"{folder}/*/mod.toml")
    ]
    catalog = load_catalog([ModRequest(path.parent, is_shipped=True) for path in manifests])
    assert catalog.scenario["tollgate:demo"].start == "tollgate:road"
    assert catalog.warnings == []
