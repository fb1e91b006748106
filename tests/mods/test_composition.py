"""Inheritance, patches, and where each value came from."""

import pytest

from tilewright.errors import UsageError

BASE = """\
[item.coin]
stack = 9
tags = ["money", "metal"]
script = "coin.lua"
aliases = ["penny"]
data.base = { worth = 1, shine = 2 }
[item.gem]
[loot.chest]
entries = [{ item = "coin", weight = 5 }, { item = "gem" }]
[area.room]
map = ".$"
[area.room.legend]
"." = "core:floor"
"$" = { tile = "core:floor", item = "coin" }
"""
NEEDS_BASE = '[depends]\nbase = "*"'


@pytest.fixture
def base(workshop):
    return workshop.mod("base", BASE, files={"coin.lua": ""})


def test_names_and_paths_become_full_wherever_they_stand(workshop):
    content = """
        [status.burn]
        [sprite.s]
        pixels = "k"
        [enemy.imp]
        behaviours = [{ kind = "shoot", inflicts = { burn = 2 }, projectile = "s" }]
        tags = ["burn"]
        state = { sprite = "s" }
    """
    catalog = workshop.load(workshop.mod("m", content, 'script = "m.lua"', {"m.lua": ""}))
    imp = catalog.entity["m:imp"]
    assert (imp.behaviours[0].inflicts, imp.behaviours[0].projectile) == ({"m:burn": 2}, "m:s")
    assert (imp.id, imp.tags, imp.state) == ("m:imp", ("burn",), {"sprite": "s"})
    assert catalog.mods["m"].scripts == ("m:m.lua",)


def test_a_child_takes_its_patched_parent_then_its_own_fields_then_its_patches(workshop, base):
    child = workshop.mod(
        "child",
        """
        [item.big_coin]
        based_on = "base:coin"
        append.script = "big.lua"
        remove.tags = ["metal"]
        data.base.worth = 5
        """,
        NEEDS_BASE,
        {"big.lua": ""},
    )
    patches = """
        [patch.item."base:coin"]
        stack = 50
        damage = 1
        data.tweak.heavy = true
        [patch.item."child:big_coin"]
        damage = 2
    """
    catalog = workshop.load(workshop.mod("tweak", patches, NEEDS_BASE + '\nchild = ""'), child, base)

    big, coin = catalog.item["child:big_coin"], catalog.item["base:coin"]
    assert (big.stack, big.damage, big.tags) == (50, 2, ("money",))
    assert big.script == ("base:coin.lua", "child:big.lua")
    assert big.data == {"base": {"worth": 5, "shine": 2}, "tweak": {"heavy": True}}
    assert (big.aliases, big.glyph, big.title) == ((), "b", "Big coin")
    assert (coin.aliases, coin.glyph, coin.damage) == (("base:penny",), "c", 1)
    assert (coin.tags, coin.data["base"]["worth"]) == (("money", "metal"), 1)


def test_enemies_are_hostile_chasers_unless_they_or_their_parents_differ(workshop):
    content = """
        [enemy]
        rat = {}
        idle.based_on = "statue"
        tame.hostile = false
        [entity]
        statue.ai = "still"
        pup.based_on = "rat"
        [patch.enemy.rat]
        hp = 3
    """
    entities = workshop.load(workshop.mod("m", content)).entity
    assert {name: (each.hostile, each.ai, each.hp) for name, each in entities.items() if each.mod == "m"} == {
        "m:rat": (True, "chase", 3),
        "m:idle": (True, "still", None),
        "m:tame": (False, "chase", None),
        "m:statue": (False, "still", None),
        "m:pup": (True, "chase", 3),
    }


def test_two_mods_change_one_list_and_one_table_without_a_warning(workshop, base):
    adding = '[item.x]\n[patch.loot."base:chest"]\nappend.entries = [{ item = "x" }]\n'
    first = workshop.mod(
        "a", adding + '[patch.area."base:room".append.legend]\n"$" = "core:wall"', NEEDS_BASE
    )
    second = workshop.mod("b", adding + 'remove.entries = [{ item = "base:coin" }]', NEEDS_BASE)

    catalog = workshop.load(second, first, base)

    assert [entry.item for entry in catalog.loot["base:chest"].entries] == ["base:gem", "a:x", "b:x"]
    assert [square.tile for square in catalog.area["base:room"].squares[0]] == ["core:floor", "core:wall"]
    assert catalog.warnings == []


def test_table_keys_are_removed_by_their_bare_names(workshop):
    content = """
        status = { burn = {}, chill = {} }
        item.a.inflicts = { burn = 1, chill = 2 }
        item.b = { based_on = "a", remove = { inflicts = ["burn"], tags = ["odd"] }, append.bonus.armour = 1 }
    """
    catalog = workshop.load(workshop.mod("m", content))
    assert (catalog.item["m:b"].inflicts, catalog.item["m:b"].bonus.armour) == ({"m:chill": 2}, 1)
    assert ["removes nothing" in warning.message for warning in catalog.warnings] == [True]


def test_a_new_drawing_displaces_the_old_one(workshop):
    content = '[sprite.a]\npixels = "k"\n[patch.sprite.a]\nframes = ["r", "k"]'
    sprite = workshop.load(workshop.mod("m", content)).sprite["m:a"]
    assert (sprite.pixels, sprite.frames) == (None, ("r", "k"))


def test_a_long_line_of_parents_loads(workshop):
    content = (
        "".join(f'[item.i{n}]\nbased_on = "i{n + 1}"\n' for n in range(2000)) + "[item.i2000]\nstack = 7"
    )
    assert workshop.load(workshop.mod("m", content)).item["m:i0"].stack == 7


def test_unrelated_mods_that_set_one_field_are_both_named(workshop):
    first = workshop.mod("a", '[patch.tile."core:wall"]\nname = "A"\nlow = true')
    patch = '[patch.tile."core:wall"]\nlight = 1\nname = "B"'

    catalog = workshop.load(workshop.mod("b", patch), first)

    (warning,) = catalog.warnings
    assert (warning.mod, warning.line, warning.is_warning) == ("b", 3, True)
    assert "'a' (a.toml:2) and 'b' both change `name`" in warning.message
    assert catalog.tile["core:wall"].name == "B"
    assert workshop.load(workshop.mod("b", patch, '[optional]\na = "*"'), first).warnings == []


def test_a_patch_to_an_absent_optional_mod_is_skipped(workshop, base):
    addon = workshop.mod(
        "m", '[patch.loot."base:chest"]\nalways = [{ item = "base:gem" }]', '[optional]\nbase = ""'
    )
    assert workshop.load(addon).loot == {}
    assert workshop.load(addon, base).loot["base:chest"].always[0].item == "base:gem"


def test_a_patch_that_breaks_another_mod_takes_the_blame(workshop, base):
    harmless = workshop.mod("a", '[patch.area."base:room"]\nsight = 3', NEEDS_BASE)
    harmful = workshop.mod("b", '\n[patch.area."base:room"]\nremove.legend = ["$"]', NEEDS_BASE)
    later = workshop.mod("c", '[patch.area."base:room"]\nname = "Room"', NEEDS_BASE)

    catalog = workshop.load(base, installed=[harmless, harmful, later])

    assert list(catalog.mods) == ["core", "base", "a", "c"]
    (reason,) = catalog.left_out["b"]
    assert (reason.mod, reason.file, reason.line) == ("b", "a.toml", 3)
    assert "breaks 'base' at a.toml:11: the map character '$'" in reason.message


def test_a_patch_is_not_blamed_for_a_fault_that_was_there(workshop):
    broken = workshop.mod("base", '[area.room]\nmap = "x"')
    patcher = workshop.mod("a", '[patch.area."base:room".append.legend]\n"." = "core:floor"', NEEDS_BASE)
    assert workshop.problem(broken, patcher).mod == "base"


def test_explain_gives_each_value_with_those_it_overrode(workshop, base):
    content = '[patch.item."base:coin"]\nstack = 50\nappend.tags = ["round"]\ndata.base.worth = 3'
    origins = workshop.load(base, workshop.mod("m", content, NEEDS_BASE)).origins

    fields = {
        history.field: (
            history.value,
            [
                (each.action, each.value, each.place.mod, each.place.line, each.is_overridden)
                for each in history.changes
            ],
        )
        for history in origins.explain("item", "base:coin")
    }

    assert fields["stack"] == (50, [("set", 9, "base", 2, True), ("set", 50, "m", 2, False)])
    assert fields["tags"] == (
        ["money", "metal", "round"],
        [("set", ["money", "metal"], "base", 3, False), ("append", ["round"], "m", 3, False)],
    )
    assert fields["data.base.worth"] == (3, [("set", 1, "base", 6, True), ("set", 3, "m", 4, False)])
    assert fields["range"] == (1, [])
    with pytest.raises(UsageError, match="Did you mean 'base:coin'"):
        origins.explain("item", "base:con")


def test_a_definition_and_its_keys_can_be_placed(workshop, base):
    origins = workshop.load(base).origins
    assert origins.place("area", "base:room").line == 10
    assert origins.place("area", "base:room", "sight").line == 10
    place = origins.place("area", "base:room", "legend", "$", "item")
    assert (place.file, place.line, place.excerpt[:3]) == ("a.toml", 14, '"$"')


def test_later_mods_translate_over_earlier_ones(workshop):
    first = workshop.mod(
        "a", files={"locale/fr.toml": 'Wall = "Mur"\nDoor = "Porte"\n"Hi {name}" = "Salut {nom}"'}
    )
    catalog = workshop.load(workshop.mod("b", files={"locale/fr.toml": 'Wall = "Paroi"\nDoor = ""'}), first)
    assert list(map(catalog.translator("fr"), ["Wall", "Door", "Key"])) == ["Paroi", "Porte", "Key"]
    assert [(each.line, "{nom}" in each.message) for each in catalog.warnings] == [(3, True)]
