import pytest
from tests.window.driving import Player, range_game

from tilewright.profile.settings import Settings
from tilewright.terminal.panels import Panels
from tilewright.terminal.words import Words

DOZEN = """{
    { label = "Calling: Warden of the Marsh", sprite = "core:star" },
    { label = "Turns", value = 1412 }, { label = "Kills", value = 63, sprite = "core:skull" },
    { label = "Areas", value = 21, max = 30 }, { label = "Coins", value = 88 },
    { label = "Perks: Thick Hide, Quick Feet, Long Arm, Second Wind, Ember Heart", sprite = "core:heart" },
    { label = "Route: Meadow, Forest, Marsh, Cave, Marsh, Highlands" },
    { label = "Slain by an armoured frog", sprite = "core:skull" },
    { label = "Old Tusk", kind = "objective", done = true }, { label = "Bog Mother", kind = "objective" },
    { label = "Badges: First Blood, Untouched", sprite = "core:star" },
    { label = "Next, try shoving a foe into deep water.", color = "#ffd75e" },
}"""


def summed_up(folder, body):
    scripts = {"game.lua": f"return {{ getSummary = function(run) {body} end }}"}
    return range_game(folder, "@G", 'script = "game.lua"', scripts=scripts)


def test_only_a_finished_game_has_a_summary(tmp_path):
    game = summed_up(tmp_path, 'return { { label = "Turns", value = game.turn } }')
    assert game.report()["summary"] == []
    game.act("right")
    assert game.report()["summary"] == [{"kind": "counter", "label": "Turns", "value": game.turn}]
    panels = Panels(game.scene(), Words(game.content.catalog, Settings().language))
    assert [line.plain for line in panels.ending()] == ["You won! Home.", f"Turns {game.turn}"]


@pytest.mark.parametrize("body", ["return run.name", 'return "All is well."'])
def test_an_older_helper_of_that_name_only_warns(tmp_path, body):
    game = summed_up(tmp_path, body)
    game.act("right")
    assert (game.report()["summary"], game.report()["errors"], len(game.warnings)) == ([], [], 1)


@pytest.mark.parametrize("size", [(640, 400), (1280, 800)])
def test_the_window_holds_a_dozen_entries_and_can_put_them_aside(tmp_path, size):
    game = summed_up(tmp_path, f"return {DOZEN}")
    player = Player(game.content, game, size)
    player.keys("RIGHT")
    player.wait(1)
    assert all(entry.label.render() in player.text for entry in game.scene().summary)
    player.click("summary")
    assert "Kills" not in player.text
