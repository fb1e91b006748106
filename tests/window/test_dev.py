import pytest
from PIL import Image
from tests.support import CORE, load_mods, write_mod
from tests.window.driving import SIZE, Player, Wordy, range_game

from tilewright import Game
from tilewright.authoring.checks.mod_tests import run_tests
from tilewright.content import load_requests
from tilewright.mods.loader import ModRequest

MAP = "@......G"
GOAL = "return { onWalkedOn = function() %s end }"


class Author(Player):
    def __init__(self, folder, game, size=SIZE):
        super().__init__(game.content, game, size, dev=True)
        self.folder = folder

    def edit(self, old, new, file="content.toml"):
        text = (self.folder / file).read_text(encoding="utf-8")
        assert old in text
        self.save(file, text.replace(old, new))

    def save(self, file, text):
        (self.folder / file).write_text(text, encoding="utf-8")
        self.wait(1.2)

    def results(self, *others):
        content = load_mods(self.folder, *others)
        return {result.name: result.failures for result in run_tests(content, self.folder.name)}


@pytest.fixture
def author(tmp_path):
    return Author(tmp_path / "demo", range_game(tmp_path, MAP))


def test_toml_and_lua_are_reloaded_into_the_same_world(author):
    author.keys("RIGHT")
    author.edit("[item.bow]", '[item.bow]\nname = "Longbow"')
    assert "Longbow" in author.text
    assert (author.place, author.game.turn) == ((1, 0), 1)
    assert "The map has changed" not in author.text
    author.edit("Home.", "Made it.", "goal.lua")
    author.keys("RIGHT " * 7)
    assert "Made it." in author.text


def test_a_picture_is_reloaded(author):
    Image.new("RGBA", (16, 16), "red").save(author.folder / "bow.png")
    author.save("art.toml", '[sprite.bow]\nimage = "bow.png"')
    assert author.app.art.still("demo:bow").getpixel((0, 0)) == (255, 0, 0, 255)
    Image.new("RGBA", (32, 32), "blue").save(author.folder / "bow.png")
    author.wait(1.2)
    assert author.app.art.still("demo:bow").getpixel((0, 0)) == (0, 0, 255, 255)


@pytest.mark.parametrize("is_installed", [False, True])
def test_a_broken_edit_is_located_and_the_next_good_one_clears_it(tmp_path, is_installed):
    range_game(tmp_path, MAP)
    content = load_requests([CORE, ModRequest(tmp_path / "demo", required=not is_installed)])
    author = Author(tmp_path / "demo", Game.new(content, "demo:game"))
    author.save("more.toml", "[tile.a]\nwalkabel = true")
    assert "demo/more.toml:2: unknown key 'walkabel'" in author.text
    assert author.game.content is author.app.content is content
    author.keys("RIGHT")
    assert author.place == (1, 0)
    author.click(("dev", "banner"))
    assert author.screen == "ProblemList"
    author.save("more.toml", "[tile.a]")
    assert "No problems" in author.text
    assert "demo:a" in author.game.content.catalog.tile


def test_mending_a_failed_script_closes_its_dialog(author):
    author.save("goal.lua", GOAL % "error('no')")
    author.keys("RIGHT " * 8)
    assert author.screen == "HookFailure"
    author.save("goal.lua", GOAL % "game.win()")
    author.keys("RIGHT")
    assert author.screen == "EndingPanel"


def test_an_edited_map_is_offered_by_a_restart(author):
    author.edit(MAP, ".@.....G.")
    assert author.play.session.scene.area.width == 8
    assert "The map has changed" in author.text
    author.keys("F6")
    assert author.play.session.scene.area.width == 9
    assert "The map has changed" not in author.text


def test_hidden_state_is_warned_of_until_it_is_read(author):
    author.save("goal.lua", "local visits = 0\n" + GOAL % "visits = visits + 1")
    author.keys("RIGHT " * 8)
    assert "a hook changed 'visits'" in author.text
    author.keys("F4 F4")
    assert "visits" not in author.text
    assert "Problems: 1" in author.text


def test_reloading_waits_for_a_replay_to_close(author):
    author.keys("RIGHT " * 8)
    author.click("Watch the replay")
    author.save("more.toml", "[tile.a]")
    assert "demo:a" not in author.app.content.catalog.tile
    author.keys("ESCAPE")
    author.wait(1.2)
    assert "demo:a" in author.app.content.catalog.tile
    assert author.screen == "EndingPanel"


def test_the_console_runs_lua_recalls_it_and_changes_mod(author):
    author.keys("F2")
    author.type("game.player:damage(3)")
    author.keys("F2 F2 UP LEFT BACKSPACE")
    author.type("2")
    assert author.play.session.scene.player.hp == 5
    author.type("game.player:hel()")
    author.type("1 +")
    assert "Did you mean 'heal'?" in author.text
    author.type("game.state.word = 'mine'")
    author.click("mod")
    author.type("'core has ' .. tostring(game.state.word)")
    assert "core has nil" in author.text


def test_recorded_tests_are_appended_and_pass_across_a_reload(author):
    author.keys("RIGHT RIGHT F3")
    author.wait(1.2)
    author.keys("Z")
    assert author.place == (1, 0)
    author.edit("[item.bow]", '[item.bow]\nname = "Longbow"')
    author.keys("RIGHT " * 7 + "F3")
    assert author.results() == {"demo:recorded_1": [], "demo:recorded_2": []}
    assert 'status = "won"' in (author.folder / "recorded_tests.toml").read_text()


def test_a_test_that_would_end_elsewhere_is_written_only_on_request(author):
    author.keys("RIGHT F2")
    author.type("game.player:damage(3)")
    author.keys("F3")
    assert "player.hp: expected 10, but it is 7" in author.text
    assert author.results() == {}
    author.click("Write it anyway")
    assert author.results() == {"demo:recorded_1": []}


@pytest.mark.parametrize("holds_all_moves", [True, False])
def test_recording_a_loaded_game(tmp_path, holds_all_moves):
    game = range_game(tmp_path, MAP)
    game.act("right")
    if not holds_all_moves:
        game.reload(game.content)
    game.save(tmp_path / "a.json")
    author = Author(tmp_path / "demo", Game.load(game.content, tmp_path / "a.json"))
    author.keys("RIGHT F3")
    assert author.results() == ({"demo:recorded_1": []} if holds_all_moves else {})
    assert ("Restart, and play them again" in author.text) != holds_all_moves


@pytest.mark.parametrize("table", ["depends", "optional"])
def test_an_add_on_takes_the_test_if_it_depends_on_the_game(tmp_path, table):
    range_game(tmp_path, MAP)
    folder = write_mod(tmp_path, {}, id="addon", manifest=f'[{table}]\ndemo = "*"')
    author = Author(folder, Game.new(load_mods(tmp_path / "demo", folder), "demo:game"))
    author.keys("RIGHT F3")
    assert author.results(tmp_path / "demo") == ({"addon:recorded_1": []} if table == "depends" else {})
    assert ("under [depends]" in author.text) == (table == "optional")


def test_without_dev_nothing_is_watched(tmp_path):
    player = Player.of(range_game(tmp_path, MAP))
    (tmp_path / "demo" / "more.toml").write_text("[tile.a]")
    player.wait(1.2)
    player.keys("F2")
    assert player.screen == "PlayScreen"
    assert "demo:a" not in player.app.content.catalog.tile


@pytest.mark.parametrize("size", [(640, 400), (1280, 800)])
def test_long_translations_stay_in_the_window(tmp_path, size):
    author = Author(tmp_path / "demo", range_game(tmp_path, MAP), size)
    author.keys("RIGHT " * 8)
    author.save("more.toml", f"[tile.{'ж' * 90}]\n{'щ' * 300} = 1")
    app, seen = author.app, set()
    app.translate = Wordy()
    app.repaint()
    steps = [("dev", "F2"), "Close", ("dev", "F4"), "Close", "Watch the replay", "Back", "Title screen"]
    for step in (*steps, "Mods", "Install…", "Cancel", "Edit levels"):
        author.click(step)
        seen.add(author.screen)
        for line, rect in app.top.ui.lines:
            assert min(rect.x, rect.y) >= 0, line
            assert rect.right * app.scale <= size[0], line
            assert rect.bottom * app.scale <= size[1], line
    assert seen >= {"Console", "ProblemList", "ReplayScreen", "ModsScreen", "PathEntry", "LevelsScreen"}
