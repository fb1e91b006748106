"""Menus, saves and settings, and that every screen holds together at every size."""

import time
from pathlib import Path
from unittest.mock import patch

import pytest
from tests.support import load_mods, write_mod
from tests.window.driving import Player, Wordy, assert_text_fits, range_game

from tilewright import Game, paths
from tilewright.profile.settings import Settings
from tilewright.saves.store import slots
from tilewright.session.start import daily_seed
from tilewright.window import flow
from tilewright.window.menus.crash import show_crash
from tilewright.window.toolkit import font
from tilewright.window.toolkit.toasts import Toast, paint_toasts
from tilewright.window.toolkit.ui import Ui


@pytest.fixture
def player(tmp_path):
    player = Player.of(range_game(tmp_path, "@....\nC.t.G"))
    yield player
    player.app.quit()


def named_saves():
    return sorted(slot.name for slot in slots.list_slots() if slot.kind == "named")


def save_as(player, name):
    player.keys("ESCAPE")
    player.click("Save", "New save")
    player.type(name)


def test_a_typed_or_daily_seed_starts_the_game(player):
    flow.to_title(player.app)
    player.click("New game", "typed")
    player.type("soon")
    assert "whole number" in player.text
    player.keys("BACKSPACE " * 4)
    player.type("-42")
    player.keys("ENTER")
    assert player.play.session.game.seed == -42
    flow.to_title(player.app)
    player.click("New game", "daily", "Play")
    assert player.play.session.game.seed == daily_seed()


def test_saves_are_named_renamed_and_asked_about(player):
    save_as(player, "Привал")
    player.keys("ESCAPE RIGHT")
    save_as(player, "Привал")
    assert "Overwrite it?" in player.text
    player.click("Cancel")
    assert slots.describe(slots.find("Привал")).turn == 0
    player.click(("slot", "Привал"), "Overwrite")
    saved = slots.describe(slots.find("Привал"))
    assert (saved.turn, saved.thumbnail[:4]) == (1, b"\x89PNG")
    player.click("Load", ("Rename", "Привал"))
    player.type("camp")
    player.click(("Delete", "camp"))
    player.keys("ENTER")
    assert named_saves() == ["camp"]
    player.click(("Delete", "camp"), "Delete")
    assert named_saves() == []


def test_a_damaged_save_is_explained_and_its_previous_copy_opens(player):
    player.keys("RIGHT F5 RIGHT F5")
    path = slots.find(slots.quick_slot("demo:game"))
    path.write_bytes(path.read_bytes()[:200])
    player.keys("ESCAPE")
    player.click("Load")
    assert "Damaged" in player.text
    player.click(("slot", path.stem), "Open the previous copy")
    assert player.place == (1, 0)


def test_failed_saves_are_told_and_hold_up_quitting(tmp_path):
    paths.saves_folder().write_text("a file where the folder should be")
    player = Player.of(range_game(tmp_path, "@.."))
    player.app.ask_to_quit()
    assert "Your game is not saved" in player.text
    player.keys("ENTER")
    assert "autosave is failing" in player.text
    player.keys("F5")
    assert "The game was not saved" in player.text
    player.app.ask_to_quit()
    player.click("Leave without saving")
    assert player.app.screens == []


def test_a_quick_save_that_cannot_list_the_slots_says_that_it_failed(player):
    with patch.object(Path, "iterdir", side_effect=PermissionError(13, "Permission denied")):
        player.keys("F5")
    assert "The game was not saved" in player.text and "cannot list the saves" in player.text


def test_an_unexpected_error_saves_first_and_says_where(player):
    player.keys("RIGHT")
    assert show_crash(player.app, ZeroDivisionError("oops"))
    shown = player.text.replace(" ", "")
    assert slots.list_slots()[0].turn == 1
    assert str(slots.list_slots()[0].path) in shown
    assert str(paths.log_file()) in shown
    assert not show_crash(player.app, ZeroDivisionError("again"))


def test_a_key_of_any_layout_can_be_bound_and_is_kept(player):
    player.keys("ESCAPE")
    player.click("Settings", "Keys", ("right", 1))
    player.keys("#40")
    player.click(("left", 1))
    player.keys("Z")
    again = Player.of(Game.new(player.app.content, "demo:game"))
    again.keys("#40 #40 D Z")
    assert again.game.moves == ["right", "right", "left"]
    again.app.quit()


def test_a_key_without_a_name_is_shown_as_what_it_types(player):
    player.keys("ESCAPE")
    player.click("Settings", "Keys", ("right", 1))
    player.keys("#40")
    assert "Key 40" in player.text
    player.app.top.on_text("в")
    player.app.top.on_text("ы")
    assert "В" in player.text.split()
    assert Settings.load().key_labels == {"#40": "В"}


def test_a_move_is_saved_though_a_menu_opens_in_the_same_frame(player):
    player.play.session.keeper.flush()
    player.app.inputs.press_key("RIGHT")
    player.app.inputs.press_key("ESCAPE")
    deadline = time.monotonic() + 10
    while slots.list_slots()[0].turn == 0 and time.monotonic() < deadline:
        time.sleep(0.05)
    assert slots.list_slots()[0].turn == 1


def test_securing_writes_the_game_at_once_and_play_goes_on(player):
    player.keys("RIGHT RIGHT ESCAPE")
    player.app.secure()
    assert (slots.list_slots()[0].turn, player.screen) == (2, "PauseMenu")


@pytest.mark.parametrize("words", ["Saved.", "A long complaint. " * 9])
def test_a_toast_leaves_a_dialogs_title_clear(player, words):
    player.app.change_settings(text_size=200)
    for _ in tour(player):
        app = player.app
        if app.top.ui.dialog_place:
            ui = Ui(app.art, app.translate, app.scale, app.bounds, None, {})
            paint_toasts(ui, [Toast(words, False, 0)], app.top.middle, app.top.ui)
            assert ui.lines
            assert not any(rect.overlaps(app.top.ui.dialog_place[1]) for _, rect in ui.lines), player.screen


def test_the_journal_has_a_page_for_each_game(shipped):
    def mods_shown():
        keys = [spot.key for spot in player.app.top.ui.hotspots]
        return {key[1].partition(":")[0] for key in keys if key[0] == "thing"}

    player = Player.of(Game.new(shipped, "david:trail"))
    player.keys("J")
    assert mods_shown() == {"david"}
    player.click("▶")
    assert len(mods_shown()) == 1
    assert mods_shown() != {"david"}
    player.app.quit()


def test_settings_change_by_keys_and_by_mouse(player):
    player.keys("ESCAPE")
    player.click("Settings")
    player.keys("LEFT DOWN DOWN DOWN DOWN ENTER")
    player.click(("text_size", -1))
    settings = Settings.load()
    assert (settings.volume, settings.reduced_motion, settings.text_size) == (60, True, 75)
    assert player.app.scale == 1.5


@pytest.mark.parametrize(
    ("file", "text", "told"),
    [
        ("settings.toml", "volume = loud", "default settings are in use"),
        ("settings.toml", 'keys.rihgt = ["Q"]', "no action `rihgt`"),
        ("records.json", '{"scores": {"a:b": [{"score": "many"}]}}', "scores.a:b.0.score"),
    ],
)
def test_a_damaged_profile_is_told_of(player, file, text, told):
    (paths.home_folder() / file).write_text(text)
    assert told in Player(player.app.content).text


def tour(player):
    """Opens each screen in turn."""
    for keys in ("", "F1", "J", "M", "L", "I", "X", "ESCAPE"):
        player.keys(keys)
        yield
        if keys and (player.screen != "PlayScreen" or keys in "IX"):
            player.keys("ESCAPE")
    player.keys("F5 ESCAPE")
    for button in ("Save", "Load", "Settings"):
        player.click(button)
        yield
        player.keys("ESCAPE")
    player.click("Settings", "Keys")
    yield
    flow.to_title(player.app)
    yield
    player.click("New game")
    yield


@pytest.mark.parametrize(("size", "text_size"), [((640, 400), 100), ((1280, 800), 200), ((2560, 1440), 100)])
def test_long_translations_stay_on_the_screen_and_apart(shipped, size, text_size):
    player = Player(shipped, Game.new(shipped, "wilds:adventure"), size)
    player.app.change_settings(text_size=text_size)
    player.app.translate = Wordy()
    for _ in tour(player):
        assert "Жёлтый" in player.text
        assert_text_fits(player)


def test_arrow_keys_reach_every_widget(shipped):
    player = Player.of(Game.new(shipped, "wilds:adventure"))
    for _ in tour(player):
        top = player.app.top
        spots = {spot.key: spot for spot in top.ui.hotspots if spot.takes_focus}
        reached = [top.focus] if spots and player.screen not in ("PlayScreen", "MapScreen") else list(spots)
        chosen = {"chosen": top.chosen} if player.screen == "GamesScreen" else {}
        for start, name in ((key, name) for key in reached for name in ("UP", "DOWN", "LEFT", "RIGHT")):
            if len(reached) < len(spots) and not (spots[start].adjust and name in ("LEFT", "RIGHT")):
                top.scrollers.clear()
                vars(top).update(chosen, focus=start)
                top.repaint()
                # The way may lead through rows that were scrolled out of sight.
                for _ in range(20):
                    player.app.inputs.press_key(name)
                    if top.focus in spots:
                        break
                reached += [top.focus] if top.focus in spots and top.focus not in reached else []
        assert set(reached) == set(spots), player.screen


def test_content_is_translated(tmp_path):
    range_game(tmp_path, "@")
    french = write_mod(tmp_path, {"locale/fr.toml": 'Bow = "Arc"\nDrop = "Lâcher"'}, id="french")
    player = Player.of(Game.new(load_mods(tmp_path / "demo", french), "demo:game"))
    player.app.change_settings(language="fr")
    assert {"Arc", "Lâcher"} <= set(player.text.split())
    player.app.quit()


def test_wrapping_loses_no_letter_and_never_overflows():
    text = "Donaudampfschifffahrtsgesellschaft и очень длинное имя, à côté\nof Ωmega"
    for width in (12, 40, 90):
        lines = font.wrap(text, width)
        assert "".join(lines).replace(" ", "") == "".join(text.split())
        assert max(map(font.width_of, lines)) <= width


def test_accents_and_other_alphabets_have_glyphs_of_their_own():
    letters = "eéèêëEÉcçnñłøЖжЙИйиΩλ"
    assert len({font.glyph_picture(letter, False).tobytes() for letter in letters + "名"}) == len(letters) + 1


def test_many_traits_share_one_row_of_icons(shipped):
    game = Game.new(shipped, "wilds:adventure")
    game.run_snippet("wilds", 'game.player:addStatus("grudge")')
    assert "Grudge" in dict(Player.of(game).app.top.ui.lines)
    game.run_snippet("wilds", 'game.player:addStatus("rally") game.player:addStatus("feast")')
    player = Player.of(game)
    rows = {player.point(("trait", f"wilds:{name}"))[1] for name in ("grudge", "rally", "feast")}
    assert (len(rows), "Grudge" in dict(player.app.top.ui.lines)) == (1, False)
