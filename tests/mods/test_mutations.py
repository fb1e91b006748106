"""However a valid mod is mangled, it loads or gives located problems."""

import copy
import datetime

import tomli
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from tilewright.errors import ContentError
from tilewright.mods.files.key_lines import key_lines
from tilewright.mods.pictures import sprite_frames
from tilewright.mods.schema import KINDS

MANIFEST = """id = "m"
name = "M"
version = "1.0"
api = 1
script = ["a.lua"]
depends = { core = ">=1" }
"""
CONTENT = """[status.burn]
[sprite.s]
palette = { x = "#fff" }
frames = ["x.\\n.x", "xx\\nxx"]
[sprite.t]
based_on = "s"
pixels = "k"
palette = "core:main"
[item.coin]  # it's "money" [really]
stack = 9
inflicts = { burn = 2 }
script = "a.lua"
state = { worn = [1, 2.5, { "a.b" = true }] }
data.m.worth = 1
[item.gem]
based_on = "coin"
append = { tags = ["rare"], inflicts = { burn = 3 } }
remove.script = "a.lua"
[enemy.imp]
loot = "chest"
[[enemy.imp.behaviours]]
kind = "shoot"
[[enemy.imp.behaviours]]
kind = "summon"
inflicts.burn = 1
[loot.chest]
entries = [
  { item = "coin", count = [1, 2] },
  { item = "gem", count = 1 },
]
[area.room]
map = '''
  @i>
  [[[
'''
[area.room.legend]
"[" = "core:wall"
"@" = { tile = "core:floor", player = true, label = "in" }
i = { tile = "core:floor", entity = "imp" }
">" = { tile = "core:floor", link = { area = "room", label = "in" } }
[scenario.s]
start = "room"
inventory = ["coin", "coin", "gem"]
[test.t]
scenario = "s"
expect = { turn = 0 }
[patch.tile."core:wall"]
append.tags = ["hard"]
sprite = "s"
[patch.loot.chest]
remove.entries = [{ item = "gem" }]
"""
FILES = {"mod.toml": MANIFEST, "a.toml": CONTENT}
SEEDED = settings(max_examples=250, derandomize=True, deadline=None, database=None)


def paths_in(value, path=()):
    children = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for key, child in children:
        yield (*path, key)
        yield from paths_in(child, (*path, key))


TABLES = {file: tomli.loads(text) for file, text in FILES.items()}
WORDS = sorted(
    {part for table in TABLES.values() for path in paths_in(table) for part in path if isinstance(part, str)}
)
words = st.sampled_from([*WORDS, "", ":", "core:", "id", "aliases", "image", "cell", "a.lua", "../a", "\0"])
values = st.recursive(
    words | st.sampled_from([0, -1, 3, 2**70, 1.5, float("inf"), True, datetime.date(2020, 1, 1)]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(words, inner, max_size=2),
    max_leaves=3,
)
files = st.sampled_from(["a.toml"] * 5 + ["mod.toml"])


def assert_loads_or_locates(workshop, written):
    root = workshop.mod("m", files={**FILES, "a.lua": "", **written})
    try:
        catalog = workshop.load(root)
    except ContentError as error:
        problems = error.problems
    else:
        problems = catalog.warnings
        for kind in KINDS:
            for name in catalog.of_kind(kind):
                assert catalog.origins.explain(kind, name)
        assert all(sprite_frames(catalog, name) for name in catalog.sprite)
    for problem in problems:
        assert problem.mod and problem.root == str(root)
        assert 1 <= problem.line <= len((root / problem.file).read_bytes().splitlines()) + 1
        assert problem.message.isprintable() and problem.message.endswith((".", "?"))


def test_the_mod_that_gets_mangled_is_valid(workshop):
    assert workshop.load(workshop.mod("m", files={**FILES, "a.lua": ""})).warnings == []


def test_every_key_and_element_has_its_line():
    lines = key_lines(CONTENT)
    assert set(lines) == set(paths_in(TABLES["a.toml"]))
    assert lines["enemy", "imp", "behaviours", 1, "inflicts", "burn"] == 25
    assert lines["loot", "chest", "entries", 1, "count"] == 29
    assert lines["area", "room", "legend", "["] == 37


@SEEDED
@given(file=files, data=st.data())
def test_changed_values_and_keys(shared_workshop, file, data):
    table = copy.deepcopy(TABLES[file])
    for _ in range(data.draw(st.integers(1, 3))):
        *outer, key = data.draw(st.sampled_from(list(paths_in(table))))
        holder = table
        for part in outer:
            holder = holder[part]
        change = data.draw(st.sampled_from(["replace", "delete", "rename", "add"]))
        if change == "delete":
            del holder[key]
        elif change == "replace" or isinstance(holder, list):
            holder[key] = data.draw(values)
        else:
            holder[data.draw(words)] = holder.pop(key) if change == "rename" else data.draw(values)
    assert_loads_or_locates(shared_workshop, {file: tomli_w.dumps(table)})


@SEEDED
@given(file=files, data=st.data())
def test_changed_bytes(shared_workshop, file, data):
    text = FILES[file].encode()
    start = data.draw(st.integers(0, len(text)))
    inserted = data.draw(
        st.binary(max_size=2) | st.text("[]{}=.,'\"\\#\n\r\t “é", max_size=3).map(str.encode)
    )
    mangled = text[:start] + inserted + text[start + data.draw(st.integers(0, 30)) :]
    assert_loads_or_locates(shared_workshop, {file: mangled})
