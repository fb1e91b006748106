"""Input that was meant for something else does nothing against the player."""

import pytest
from tests.window.driving import Player, range_game

from tilewright import Game
from tilewright.saves.store import slots


@pytest.fixture
def asked(tmp_path):
    """A player whose Enter has just opened a prompt."""
    script = """return {
        onInteraction = function(self) self:ask("Which gift?", { "Axe", "Bow" }) return true end,
        isInteractable = function() return true end,
        onChoice = function(_, n) game.say("Gift " .. n) end }"""
    toml = '[tile.altar]\nwalkable = false\nscript = "altar.lua"'
    player = Player.of(
        range_game(tmp_path, "@A", toml=toml, legend='A = "altar"', scripts={"altar.lua": script})
    )
    player.keys("5 ENTER")
    assert player.screen == "PromptPanel"
    yield player
    player.app.quit()


@pytest.mark.parametrize("key", ["ENTER", "NUM_ENTER", "1", "SPACE"])
def test_hammering_a_key_answers_no_prompt(asked, key):
    for _ in range(8):
        asked.wait(0.2)
        asked.keys(key)
    assert asked.screen == "PromptPanel"
    asked.wait(0.5)
    asked.keys("ENTER")
    assert asked.game.report()["log"][-1] == "Gift 1"


def test_neither_the_wait_key_nor_a_double_click_answers(asked):
    asked.click(("option", 2))
    asked.wait(2)
    asked.keys("SPACE")
    assert asked.screen == "PromptPanel"


@pytest.mark.parametrize("keys", ["F5", "ESCAPE F5", "L F5"])
def test_a_quick_save_is_made_whatever_lies_over_the_game(asked, keys):
    asked.keys(keys)
    saved = Game.load(asked.game.content, slots.find(slots.quick_slot("demo:game")))
    assert saved.report()["prompt"]["text"] == "Which gift?"


@pytest.mark.parametrize(
    "let_go", [lambda app: app.inputs.release_key("GREATER"), lambda app: app.set_focused(False)]
)
def test_no_key_repeats_once_it_is_up_or_the_focus_is_lost(tmp_path, let_go):
    player = Player.of(range_game(tmp_path, "@."))
    player.app.inputs.press_key("PERIOD")
    player.wait(0.5)
    turn = player.game.turn
    let_go(player.app)
    player.wait(2)
    assert player.game.turn == turn > 1
    player.app.quit()


def test_letting_go_of_an_earlier_key_does_not_stop_the_held_one(tmp_path):
    player = Player.of(range_game(tmp_path, "@.....\n......"))
    player.app.inputs.press_key("DOWN")
    player.app.inputs.press_key("RIGHT")
    player.app.inputs.release_key("DOWN")
    player.wait(2)
    assert player.place == (5, 1)
    player.app.quit()


def test_dragging_a_stack_onto_its_like_merges_them(tmp_path):
    script = """return { onStart = function()
        game.player:give("tonic", 7) game.player:take("tonic", 4) end }"""
    game = range_game(tmp_path, "@.", 'script = "s.lua"', scripts={"s.lua": script})
    player = Player.of(game)
    source, target = min(player.play.session.scene.merges)
    player.drag(("cell", source), ("cell", target))
    assert [stack["count"] for stack in game.report()["player"]["inventory"] if stack][-1:] == [4]
    assert game.moves == [f"merge:{source}:{target}"]
    player.app.quit()
