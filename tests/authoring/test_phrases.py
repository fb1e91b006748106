from tests.support import load_mods, write_mod

from tilewright.authoring.phrases import engine_phrases, lua_phrases, mod_phrases


def test_lua_text_is_found_and_code_is_not():
    source = r"""
        -- game.say("A comment.")
        --[[ "Another one." ]]
        local fish = require("lib.fish")
        local TALK = { "Good day.", 'It\'s "wet".\n', [[Long text]] }
        game.say("ouch")
        game.win("Two " .. "halves, caf\u{E9} \xC3\xA9.")
        area:spawn("demo:rat", 1, 1)
        if tile.variation == "TOP_LEFT" then error("Not shown to players.") end
        return { label = "fish", kind = "bar" }
    """
    assert list(lua_phrases(source)) == [
        "Good day.",
        'It\'s "wet".\n',
        "Long text",
        "ouch",
        "Two halves, café é.",
        "fish",
    ]


def test_a_mods_names_patches_and_signs_are_found(tmp_path):
    toml = """
        [tile.old_sign]
        state = { words = "Keep out!", facing = "north" }
        [patch.tile."core:wall"]
        description = "Damp stone."
    """
    phrases = set(mod_phrases(load_mods(write_mod(tmp_path, {"a.toml": toml})).catalog, "demo"))
    assert {"Old sign", "Keep out!", "Damp stone."} <= phrases
    assert not {"north", "Floor"} & phrases


def test_engine_text_is_found_however_it_is_written():
    phrases = set(engine_phrases())
    assert {
        "You cannot move.",
        "{entity:the} dies.",
        "Speed {n}%",
        "bare hands",
        "You won!",
        "Quick save",
    } <= phrases
    assert not {"playing", "onWalkedOn", "A seed is a whole number, not "} & phrases
