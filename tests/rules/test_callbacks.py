import pytest
from tests.support import board, play

TOML = """
    [item.cracker]
    consumable = true
    script = "thing.lua"
    [item.nut]
    stack = 5
    [entity.imp]
    hp = 1
"""
LEGEND = 'i = { tile = "core:floor", entity = "imp" }\nn = { tile = "core:floor", item = "nut" }'


def holding_a_cracker(tmp_path, on_use):
    script = f"return {{\nonUse = function(item, user) {on_use} end,\nonTimer = function() end }}"
    scripts = {
        "thing.lua": script,
        "game.lua": "return { onTimer = function() end, onChoice = function() end }",
    }
    return board(
        tmp_path, "@ni", TOML, LEGEND, 'inventory = ["cracker", "nut"]\nscript = "game.lua"', scripts
    )


def test_a_timer_on_an_item_that_is_used_up_is_warned_of_at_its_hook(tmp_path):
    game = holding_a_cracker(tmp_path, 'item:after(2, "bang")')
    play(game, "use")
    (warning,) = game.warnings
    assert (warning.file, warning.line, warning.is_warning) == ("thing.lua", 3, True)
    assert "the timer 'bang' will never fire: its item is gone" in warning.message


@pytest.mark.parametrize(
    ("on_use", "moves", "cause"),
    [
        ('local imp = game.area:entityAt(2, 0) imp:remove() imp:after(1, "t")', "", "its entity is gone"),
        ('local imp = game.area:entityAt(2, 0) imp:after(1, "t") imp:damage(1)', "", "its entity is gone"),
        ('game.area:tileAt(1, 0):after(1, "t") game.area:setTile(1, 0, "core:wall")', "", "its tile is gone"),
        ('game.area:items()[1]:after(9, "t")', "right", "has joined another stack"),
        ('item:ask("Wish?", { "Sun" })', "", "never hear the answer to 'Wish?'"),
        ('item:ask("Wish?", { "Sun" })', "choose:1", "never hear the answer to 'Wish?'"),
    ],
)
def test_other_calls_that_can_never_come_are_warned_of(tmp_path, on_use, moves, cause):
    game = holding_a_cracker(tmp_path, on_use)
    assert not play(game, f"use {moves}")["errors"]
    (warning,) = game.warnings
    assert cause in warning.message


def test_removing_a_thing_later_cancels_its_timer_quietly(tmp_path):
    game = holding_a_cracker(tmp_path, 'game.area:entityAt(2, 0):after(2, "t")')
    play(game, "use")
    game.run_snippet("demo", "game.area:entityAt(2, 0):remove()")
    play(game, "wait wait wait")
    assert not game.warnings


def test_an_answer_to_a_thing_that_went_while_it_waited_is_warned_of(tmp_path):
    game = holding_a_cracker(tmp_path, 'game.area:entityAt(2, 0):ask("Well?", { "Yes" })')
    play(game, "use")
    game.run_snippet("demo", "game.area:entityAt(2, 0):remove()")
    play(game, "choose:1")
    assert "never hear the answer to 'Well?'" in game.warnings[0].message
