"""The definitions of mechanics: their likely mistakes, and the tools that read them."""

import tomllib

import jsonschema
import pytest
from tests.support import load_mods, write_mod

from tilewright import ContentError
from tilewright.authoring.explanation import explain
from tilewright.authoring.phrases import mod_phrases
from tilewright.authoring.schemas import content_schema

TESTED = """area.x = { map = "@", legend."@" = { tile = "core:floor", player = true } }
[option.a]
default = true
[scenario.s]
start = "x"
options = ["a"]
[test.t]
scenario = "s"
"""


@pytest.mark.parametrize(
    ("toml", "line", "words"),
    [
        ("[action.Blink]", 1, "only small letters"),
        ('[action.a]\nkey = "Ctrl+B"', 2, "give one key"),
        ('[action.blink]\n[item.a]\nactions = ["blnk"]', 3, "Did you mean 'blink'"),
        ("[entity.a]\nactions = []", 2, "Actions go on a scenario"),
        ("[option.a]\ndefault = 2", 1, "both `min` and `max`"),
        ("[option.a]\nmin = 1\nmax = 3\ndefault = 9", 4, "from 1 to 3"),
        ("[option.a]\ndefault = 2\nmin = 3\nmax = 1", 3, "`min` is above `max`"),
        ('[option.a]\ndefault = "x"\nchoices = ["x", "x"]', 1, "listed twice"),
        ('[option.a]\ndefault = "x"\nchoices = [{ id = "x", requires = ["b"] }]', 3, "no badge 'b'"),
        (TESTED + "options = { a = 3 }", 9, "must be true or false"),
        (TESTED.replace('["a"]', "[]") + "options = { a = true }", 9, "does not offer"),
        ("[item.a]\nbonus = { mana = 2 }", 2, "goes under `stats`"),
        ("[status.a]\nstats = { mana = 2 }", 2, "bonus = { stats"),
        ("[item.a]\nbonus = { stats = { damage = 2 } }", 2, "Did you mean 'core:damage'"),
        ('[item.a]\nslot = "ring"', 2, "[slot.ring]"),
        ('[slot."left hand"]', 1, "no space"),
        ('[entity.a]\nbehaviours = [{ kind = "folow" }]', 2, "Did you mean 'follow'"),
        ('[entity.a]\nbehaviours = [{ kind = "chase", height = 2 }]', 2, "under `data`"),
        ("[entry.a]\ningredients = []", 2, "under `data`"),
    ],
)
def test_mistakes(tmp_path, toml, line, words):
    with pytest.raises(ContentError) as raised:
        load_mods(write_mod(tmp_path, {"c.toml": toml}))
    assert [(each.line, words in each.message) for each in raised.value.problems] == [(line, True)]


@pytest.mark.parametrize(
    ("toml", "words"),
    [
        ("[slot.ring]", "no entity has this slot"),
        ('[slot.helmet]\n[entity.a]\nequipment = ["helmet"]', "means the built-in slot"),
        ('[behaviour.chase]\n[enemy.a]\nbehaviours = [{ kind = "chase" }]', "means the built-in behaviour"),
    ],
)
def test_warnings(tmp_path, toml, words):
    warnings = load_mods(write_mod(tmp_path, {"c.toml": toml})).catalog.warnings
    assert [words in warning.message for warning in warnings] == [True]


def test_inheritance_patches_explain_phrases_and_the_schema(tmp_path):
    toml = """
        [stat.mana]
        [stat.luck]
        [slot.ring]
        [action.blink]
        cooldown = 3
        [action.leap]
        based_on = "blink"
        [option.calling]
        default = "guard"
        choices = ["guard", { id = "witch", name = "Hedge witch" }]
        [entity.a]
        stats = { mana = 5 }
        [entity.b]
        based_on = "a"
        append = { stats = { luck = 1 }, equipment = "ring" }
        remove = { stats = ["mana"], equipment = ["ammo", "trinket"] }
        [patch.action.blink]
        cooldown = 4
    """
    catalog = load_mods(write_mod(tmp_path, {"c.toml": toml})).catalog
    jsonschema.validate(tomllib.loads(toml), content_schema())
    entity = catalog.entity["demo:b"]
    assert (entity.stats, entity.equipment) == ({"demo:luck": 1}, ("helmet", "armour", "demo:ring"))
    assert "cooldown = 4" in explain(catalog, "leap") and "inherited from demo:blink" in explain(
        catalog, "leap"
    )
    assert "Hedge witch" in explain(catalog, "calling")
    assert {"Mana", "Ring", "Leap", "Calling", "Guard", "Hedge witch"} <= set(mod_phrases(catalog, "demo"))
