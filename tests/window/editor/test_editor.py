"""The editor's screens, driven with no display, and then in the real window."""

import json

import pytest
from tests.support import CORE, ROOT, load_mods, write_mod
from tests.window.editor.desk import Desk
from tests.window.xvfb import pixel, window

from tilewright import load_content
from tilewright.authoring import scaffold
from tilewright.cli import main
from tilewright.content import load_requests
from tilewright.mods.loader import ModRequest
from tilewright.window.editor import levels
from tilewright.window.editor.screen import EditorScreen
from tilewright.window.menus.crash import show_crash

ROOM = """
[area.room]
sight = 9
map = '''
@...
...>
'''
[area.room.legend]
"@" = { tile = "core:floor", player = true }
"." = "core:floor"
">" = { tile = "goal", label = "way_out", state = { lit = true } }
[tile.goal]
script = "goal.lua"
"""
GOAL = 'return { onWalkedOn = function() game.win("Out!") end }'


@pytest.fixture
def mod(tmp_path):
    return write_mod(tmp_path, {"room.toml": ROOM, "goal.lua": GOAL})


@pytest.fixture
def desk(mod):
    return Desk(load_mods(mod), "demo:room")


def test_a_search_takes_the_keys_and_enter_chooses(desk):
    desk.spell("/locked door")
    assert desk.editor.toolbox.tool == "paint" and desk.app.top is desk.editor
    desk.keys("ENTER")
    desk.click((1, 0))
    assert desk.sketch.at((1, 0)).tile == "core:locked_door"


def test_drawing_with_keys_alone(desk):
    desk.keys("RIGHT R SPACE RIGHT DOWN SPACE")
    assert {desk.sketch.at(square).tile for square in [(1, 0), (2, 0), (1, 1), (2, 1)]} == {"core:wall"}
    desk.keys("Z")
    assert not desk.editor.level.is_changed


def test_what_the_file_says_beyond_the_map_is_shown(desk):
    desk.editor.on_pointer(desk.point((3, 1)))
    assert 'state = { lit = true }, label = "way_out"' in desk.text
    desk.keys("D")
    assert "sight = 9" in desk.text and "3,1: state" in desk.text


def test_the_verdict_follows_the_sketch_and_its_win_can_be_watched(desk):
    desk.drag((1, 0), (1, 1))
    desk.solve()
    assert "cannot be won" in desk.text
    desk.keys("Z")
    assert "won" not in desk.text
    desk.solve()
    assert "Turns: 4" in desk.text and desk.editor.bench.solving.trail[-1] == (3, 1)
    desk.keys("F6")
    desk.wait(2)
    assert "You win!" in desk.text
    desk.click("Editor")
    assert desk.app.screens == [desk.editor]


def test_an_unsaved_sketch_is_played_and_nothing_is_written(desk, mod, home):
    desk.keys("P")
    desk.click((2, 1))
    desk.keys("F5 RIGHT")
    assert "Out!" in desk.text
    desk.click("Undo")
    assert desk.app.top.session.scene.status == "playing"
    desk.keys("F5")
    assert desk.app.screens == [desk.editor] and desk.editor.level.is_changed
    assert (mod / "room.toml").read_text() == ROOM and [path.name for path in home.iterdir()] == ["drafts"]


def test_resizing_can_be_cancelled_and_is_undone_as_one(desk):
    desk.keys("T DOWN LEFT RIGHT RIGHT")
    assert (desk.sketch.width, desk.sketch.at((3, 1)).label) == (5, "way_out")
    desk.keys("ESCAPE")
    assert desk.sketch.width == 4
    desk.keys("T RIGHT RIGHT ENTER")
    assert desk.sketch.player == (2, 0)
    desk.keys("Z")
    assert not desk.editor.level.is_changed


@pytest.mark.parametrize(
    ("answer", "is_open", "is_saved"), [("Cancel", 1, 0), ("Discard", 0, 0), ("Save", 0, 1)]
)
@pytest.mark.parametrize("by_closing_the_window", [False, True])
def test_it_asks_before_dropping_work(desk, mod, answer, is_open, is_saved, by_closing_the_window):
    desk.click((1, 0))
    if by_closing_the_window:
        desk.keys("F5")
        desk.app.ask_to_quit()
    else:
        desk.keys("ESCAPE")
    desk.click(answer)
    assert (len(desk.app.screens), "@#.." in (mod / "room.toml").read_text()) == (is_open, is_saved)


def test_it_asks_before_overwriting_and_stays_open_if_saving_fails(desk, mod):
    desk.click((1, 0))
    (mod / "room.toml").write_text(f"{ROOM}oops")
    desk.keys("ESCAPE ENTER")
    assert "Changed on disk" in desk.text
    desk.click("Replace the map")
    assert "Not saved" in desk.text and "invalid TOML" in desk.text
    (mod / "room.toml").write_text(f"{ROOM}# mine")
    desk.keys("ESCAPE S ENTER")
    saved = (mod / "room.toml").read_text()
    assert "@#.." in saved and "# mine" in saved


def test_a_shipped_level_is_saved_in_a_new_mod(home):
    gate = ModRequest(ROOT / "mods/tollgate", is_shipped=True)
    desk = Desk(load_requests([CORE, gate]), "tollgate:road")
    desk.click((3, 1))
    desk.keys("S ENTER")
    desk.spell("road works")
    desk.keys("ENTER")
    assert desk.app.screens == [desk.editor]
    assert 'tollgate = "*"' in (home / "mods/road_works/mod.toml").read_text()
    assert desk.app.content.catalog.area["tollgate:road"].squares[1][3].tile == "core:wall"


def test_starting_a_mod_and_a_level_from_another_screen(desk):
    desk.app.go("new mod")
    desk.keys("ENTER")
    assert desk.app.top.level.name == "my_mod:room"
    levels.edit_new_level(desk.app, "my_mod")
    desk.spell("room")
    desk.keys("ENTER")
    assert "already" in desk.text
    desk.spell("s")
    desk.keys("ENTER S")
    assert isinstance(desk.app.top, EditorScreen) and "my_mod:rooms" in desk.app.content.scenarios


def test_a_crash_leaves_the_sketch_on_disk(desk, home):
    desk.click((1, 0))
    show_crash(desk.app, RuntimeError("broken"))
    assert "@#.." in (home / "drafts/demo_room.toml").read_text()


def test_a_large_map_zooms_about_the_pointer_and_pans(desk):
    for side in ("right", "bottom"):
        desk.sketch.resize(side, 200, "core:floor")
    desk.keys("H")
    view, point = desk.editor.viewport, desk.point((20, 15))
    desk.editor.on_wheel(point, -2)
    assert (view.zoom, desk.editor.bench.cursor) == (3, (20, 15))
    desk.editor.on_press(point, False)
    desk.editor.on_pointer((point[0] - 48, point[1]))
    desk.editor.on_release(point)
    desk.editor.on_pointer(point)
    assert desk.editor.bench.cursor == (22, 15)


def test_a_key_and_door_level_drawn_with_a_real_mouse_is_checked_solved_and_won(display, tmp_path, capsys):
    folder = tmp_path / "caves"
    scaffold.create_mod(folder)
    twin = Desk(load_content([folder]), "caves:vault")

    def clicks(*targets):
        return " ".join(f"mousemove {pixel(twin, each)} click 1" for each in targets)

    with window(display, "edit", "vault", "--mod", folder) as xdotool:
        xdotool(f"{clicks('outline')} mousemove {pixel(twin, (8, 2))} mousedown 1")
        xdotool(f"mousemove {pixel(twin, (12, 6))} mouseup 1")
        xdotool(clicks("paint", ("tile", "core:locked_door"), (8, 4), ("item", "core:key"), (2, 6)))
        xdotool(clicks(("tile", "caves:exit"), (10, 4), (3, 3)) + " key ctrl+z")
        xdotool(clicks("player", (2, 2), "Save", "Close"))

    def run(*arguments):
        with pytest.raises(SystemExit, match=r"^0$"):
            main([*arguments, "--mod", str(folder)])
        return capsys.readouterr().out

    run("check", str(folder))
    moves = json.loads(run("solve", "caves:vault", "--json"))["moves"]
    report = json.loads(run("run", "caves:vault", "--moves", moves, "--json"))
    assert report["status"] == "won" and "The key turns, and the door opens." in report["log"]
    rows = ["#.@.....#####", "#.......#...#", "#.......+.>.#", "#.......#...#", "#.k.....#####"]
    assert "\n".join(rows) in (folder / "areas/vault.toml").read_text()


@pytest.mark.parametrize("ending", ["killed", "quit"])
def test_unsaved_work_outlasts_any_way_of_quitting(desk, mod, home, ending):
    desk.click((1, 0))
    drawn = [[desk.sketch.entries[number] for number in row] for row in desk.sketch.rows]
    desk.wait(1.2) if ending == "killed" else desk.app.quit()
    again = Desk(load_mods(mod), "demo:room")
    assert "Restore your changes?" in again.text
    again.click("Restore")
    assert [[again.sketch.entries[number] for number in row] for row in again.sketch.rows] == drawn
    assert again.editor.level.is_changed
    again.keys("S ESCAPE")
    assert list((home / "drafts").iterdir()) == []


def test_a_draft_goes_only_when_it_is_discarded(desk, mod, home):
    desk.click((1, 0))
    desk.app.quit()
    first = (home / "drafts/demo_room.toml").read_bytes()
    again = Desk(load_mods(mod), "demo:room")
    again.click("Not now", (2, 0))
    again.wait(1.2)
    assert len(list((home / "drafts").iterdir())) == 2
    again.click("Close", "Discard")
    assert [path.read_bytes() for path in (home / "drafts").iterdir()] == [first]
