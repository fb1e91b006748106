"""Options, badges, the character sheet and allies, and that all mechanics hold together at every size."""

import re
from itertools import combinations

import pytest
from tests.support import load_mods
from tests.window.academy import academy, write_academy
from tests.window.driving import Player, Wordy, assert_text_fits, range_game

from tilewright.window import flow
from tilewright.window.toolkit.toasts import paint_toasts
from tilewright.window.toolkit.ui import Ui

CALLING = ("option", "academy:calling")


@pytest.fixture
def chooser(tmp_path):
    player = Player(load_mods(write_academy(tmp_path)))
    player.click("New game")
    yield player
    player.app.quit()


@pytest.fixture
def player(tmp_path):
    player = Player.of(academy(tmp_path, actions=26, slots=30))
    yield player
    player.app.quit()


def options_of(player):
    return list(player.play.session.game.options.values())


def test_options_are_chosen_by_keys_and_locked_ones_are_passed_over(chooser):
    chooser.keys("RIGHT UP UP RIGHT ENTER")
    assert "Locked: it needs a secret badge." in chooser.text
    chooser.keys("UP ENTER UP RIGHT UP ENTER")
    chooser.type("501")
    assert "from 1 to 500" in chooser.text
    chooser.keys("BACKSPACE ENTER LEFT UP ENTER")
    assert options_of(chooser) == [49, "thief", True, False]


def test_options_are_remembered_and_keep_their_scores_apart(chooser):
    chooser.click(("option", "academy:foes", 1), "Play")
    chooser.keys("C")
    chooser.wait(0.5)
    chooser.click("Play again")
    assert options_of(chooser)[0] == 3
    flow.to_title(chooser.app)
    chooser.click("New game")
    assert "Best: Turns 1" in chooser.text
    chooser.click(("option", "academy:foes", -1))
    assert "No best score yet" in chooser.text
    chooser.click("Back", "Journal", "Best scores")
    assert "First term · Foes: 3" in chooser.text


def test_a_badge_opens_what_it_locked(chooser):
    chooser.keys("DOWN ENTER")
    assert "Locked: earn Degree. Graduate from the academy." in chooser.text
    chooser.click(("game", "academy:term"), CALLING, ("option", 2))
    assert "Locked: earn Degree." in chooser.text
    chooser.click("way out", "Play")
    chooser.keys("C")
    flow.to_title(chooser.app)
    chooser.click("New game", ("game", "academy:finals"), CALLING, ("option", 2), "Play")
    assert (chooser.play.session.game.scenario, options_of(chooser)[1]) == ("academy:finals", "witch")


def test_the_journal_keeps_a_hidden_badge_secret_until_it_is_earned(player):
    player.keys("J")
    player.click("Badges")
    assert "Secret badge" in player.text
    assert "egg" not in player.text
    player.keys("ESCAPE C J")
    player.click("Badges")
    assert "Easter egg" in player.text
    assert "3 of 4 earned" in player.text


def test_without_badges_the_journal_has_no_page_for_them(tmp_path):
    player = Player.of(range_game(tmp_path, "@"))
    player.keys("J")
    assert "Badges" not in player.text
    player.app.quit()


def test_every_badge_gets_its_notice_clear_of_other_toasts_and_the_ending(player):
    app, told = player.app, set()
    app.change_settings(text_size=200)
    player.keys("C")
    for _ in range(8):
        app.toast("One thing. " * 12)
        app.toast("Another")
        ui = Ui(app.art, app.translate, app.scale, app.bounds, None, {})
        paint_toasts(ui, [one for one in app.toasts if one.since <= app.now], app.top.middle, app.top.ui)
        places = [rect for _, rect in ui.lines] + [player.play.table.places.side]
        assert not any(one.overlaps(other) for one, other in combinations(places, 2))
        told |= {line for line, _ in ui.lines if line.startswith("Badge")}
        player.wait(1)
    assert len(told) == 3


def test_the_sheet_has_stats_traits_options_and_every_slot(player):
    player.keys("E")
    assert re.search(r"Haste 6 Tough \D", player.text)
    player.click("core:ui_sheet")
    for words in ("Mana 7", "Tough Armour +1", "Haste Turns left: 6", "Ring Band", "Calling Guard"):
        assert words in player.text
    player.keys("RIGHT")
    assert "Years of drill." in player.text
    player.keys("END")
    assert "Charm29" in player.text


def test_every_equipment_slot_is_reached_by_keys_and_by_mouse(player):
    def cells():
        return {spot.key[1] for spot in player.app.top.ui.hotspots if spot.key[0] == "cell"}

    seen = set()
    for _ in range(8):
        seen |= cells()
        player.click("more equipment")
    assert seen >= set(player.play.session.scene.slots)
    player.keys("I LEFT")
    assert "academy:charm29" in cells()


def test_an_ally_is_told_and_goes_round_the_player(player):
    player.app.top.on_pointer(player.point((2, 2)))
    assert "On your side" in player.text
    player.app.top.on_pointer(player.point((6, 2)))
    assert "On your side" not in player.text
    player.app.inputs.press_key("LEFT")
    scene, motion = player.play.session.scene, player.play.table.board._motion
    dog = next(one for one in scene.entities if one.is_ally)
    mine, its = (motion.place_of(one, player.app.now + 0.1) for one in (scene.player, dog))
    assert mine[0] == pytest.approx(its[0]) == 2.5
    assert its[1] > mine[1] + 0.2


@pytest.mark.parametrize("keys", ["B", "V", "T", "F8 RIGHT END", "I LEFT", "F1", "J"])
def test_a_reload_that_takes_things_away_leaves_every_screen_working(tmp_path, keys):
    game = academy(tmp_path, actions=5, slots=5)
    player = Player(game.content, game, dev=True)
    player.keys(keys)
    write_academy(tmp_path)
    player.wait(4)
    assert len(player.play.session.scene.actions) == 4
    player.keys("RIGHT DOWN ENTER")
    assert player.text
    assert not game.errors
    player.app.quit()


def test_a_reload_drops_a_remembered_option_that_no_longer_fits(tmp_path):
    folder = write_academy(tmp_path)
    player = Player(load_mods(folder), dev=True)
    player.click("New game", CALLING, ("option", 3), CALLING)
    file = folder / "content.toml"
    file.write_text(file.read_text("utf-8").replace('"thief",', ""), "utf-8")
    player.wait(4)
    player.click("New game", "Play")
    assert options_of(player)[1] == "guard"
    player.app.quit()


def tour(player):
    for keys in ("", "V", "ESCAPE F8", "ESCAPE T", "ESCAPE V 3", "1 C"):
        player.wait(0.5)
        player.keys(keys)
        yield
    player.keys("J")
    player.click("Badges")
    yield
    flow.to_title(player.app)
    player.click("New game")
    yield
    player.click(CALLING)
    yield


@pytest.mark.parametrize(("size", "text_size"), [((640, 400), 100), ((640, 400), 200), ((1280, 800), 100)])
def test_long_translations_stay_on_the_screen_and_apart(player, size, text_size):
    app = player.app
    app.resize(size)
    app.change_settings(text_size=text_size)
    app.translate = Wordy()
    for _ in tour(player):
        assert_text_fits(player)
