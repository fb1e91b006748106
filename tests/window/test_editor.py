"""The editor's screens, driven with no display."""

import pytest

from support import CORE, ROOT, load_mods, write_mod
from tilewright import loading
from tilewright.content.loader import ModRequest
from tilewright.window.app import App
from tilewright.window.editor import opening
from tilewright.window.editor.screen import EditorScreen
from tilewright.window.screens.trouble import show_crash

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


class Desk:
    def __init__(self, content, name, size=(1024, 640)):
        self.app = App(content, size)
        opening.edit_area(self.app, name)
        self.editor = self.app.top
        self.draft = self.editor.level.draft
        self.wait()

    def wait(self, seconds=0.02):
        self.app.update(self.app.now + seconds)
        if self.app.screens:
            self.app.frame()

    def keys(self, names):
        for name in names.split():
            self.app.press_key(name)
            self.app.release_key(name)
            self.wait()

    def type(self, text):
        for character in text:
            self.keys(character.upper())
            self.app.top.on_text(character)

    def point_of(self, square):
        return self.app.to_units(self.editor.viewport.rect_of(square).centre)

    def drag(self, *squares):
        self.editor.on_press(self.point_of(squares[0]), False)
        for square in squares:
            self.editor.on_pointer(self.point_of(square))
        self.editor.on_release(self.point_of(squares[-1]))
        self.wait()

    def click(self, key):
        screen = self.app.top
        (point,) = [spot.rect.centre for spot in screen.ui.hotspots if spot.key == key]
        screen.on_press(point, False)
        screen.on_release(point)
        self.wait()

    @property
    def words(self):
        return " ".join(line for line, _ in self.app.top.ui.lines)

    def solve(self):
        self.keys("F6")
        while not self.editor.solving.solution:
            self.wait()


@pytest.fixture
def mod(tmp_path):
    return write_mod(tmp_path, {"room.toml": ROOM, "goal.lua": GOAL})


@pytest.fixture
def desk(mod):
    return Desk(load_mods(mod), "demo:room")


def test_a_search_takes_the_keys_and_enter_chooses(desk):
    desk.type("/locked door")
    assert desk.editor.toolbox.tool == "paint" and desk.app.top is desk.editor
    desk.keys("ENTER")
    desk.drag((1, 0))
    assert desk.draft.at((1, 0)).tile == "core:locked_door"


def test_drawing_with_keys_alone(desk):
    desk.keys("RIGHT R SPACE RIGHT DOWN SPACE")
    assert {desk.draft.at(square).tile for square in [(1, 0), (2, 0), (1, 1), (2, 1)]} == {"core:wall"}
    desk.keys("Z")
    assert not desk.editor.level.is_changed


def test_what_the_file_says_beyond_the_map_is_shown(desk):
    desk.editor.on_pointer(desk.point_of((3, 1)))
    assert 'state = { lit = true }, label = "way_out"' in desk.words
    desk.keys("D")
    assert "sight = 9" in desk.words and "3,1: state" in desk.words


def test_the_verdict_follows_the_draft_and_its_win_can_be_watched(desk):
    desk.drag((1, 0), (1, 1))
    desk.solve()
    assert "cannot be won" in desk.words
    desk.keys("Z")
    assert "won" not in desk.words
    desk.solve()
    assert "Turns: 4" in desk.words and desk.editor.solving.trail[-1] == (3, 1)
    desk.keys("F6")
    for _ in range(6):
        desk.wait(0.3)
    assert "You win!" in desk.words
    desk.click("Editor")
    assert desk.app.screens == [desk.editor]


def test_an_unsaved_draft_is_played_and_nothing_is_written(desk, mod, home):
    desk.keys("P")
    desk.drag((2, 1))
    desk.keys("F5 RIGHT")
    assert "Out!" in desk.words
    desk.click("Undo")
    assert desk.app.top.scene.status == "playing"
    desk.keys("F5")
    assert desk.app.screens == [desk.editor] and desk.editor.level.is_changed
    assert (mod / "room.toml").read_text() == ROOM and not list(home.iterdir())


def test_resizing_can_be_cancelled_and_is_undone_as_one(desk):
    desk.keys("T DOWN LEFT RIGHT RIGHT")
    assert (desk.draft.width, desk.draft.at((3, 1)).label) == (5, "way_out")
    desk.keys("ESCAPE")
    assert desk.draft.width == 4
    desk.keys("T RIGHT RIGHT ENTER")
    assert desk.draft.player == (2, 0)
    desk.keys("Z")
    assert not desk.editor.level.is_changed


@pytest.mark.parametrize(
    ("answer", "is_open", "is_saved"), [("Cancel", 1, 0), ("Discard", 0, 0), ("Save", 0, 1)]
)
@pytest.mark.parametrize("by_closing_the_window", [False, True])
def test_it_asks_before_dropping_work(desk, mod, answer, is_open, is_saved, by_closing_the_window):
    desk.drag((1, 0))
    if by_closing_the_window:
        desk.keys("F5")
        desk.app.ask_to_quit()
    else:
        desk.keys("ESCAPE")
    desk.click(answer)
    assert (len(desk.app.screens), "@#.." in (mod / "room.toml").read_text()) == (is_open, is_saved)


def test_it_asks_before_overwriting_and_stays_open_if_saving_fails(desk, mod):
    desk.drag((1, 0))
    (mod / "room.toml").write_text(f"{ROOM}oops")
    desk.keys("ESCAPE ENTER")
    assert "Changed on disk" in desk.words
    desk.click("Replace the map")
    assert "Not saved" in desk.words and "invalid TOML" in desk.words
    (mod / "room.toml").write_text(f"{ROOM}# mine")
    desk.keys("ESCAPE S ENTER")
    saved = (mod / "room.toml").read_text()
    assert "@#.." in saved and "# mine" in saved


def test_a_shipped_level_is_saved_in_a_new_mod(home):
    gate = ModRequest(ROOT / "mods/tollgate", is_shipped=True)
    desk = Desk(loading.load_requests([CORE, gate]), "tollgate:road")
    desk.drag((3, 1))
    desk.keys("S ENTER")
    desk.type("road works")
    desk.keys("ENTER")
    assert desk.app.screens == [desk.editor]
    assert 'tollgate = "*"' in (home / "mods/road_works/mod.toml").read_text()
    assert desk.app.content.catalog.area["tollgate:road"].squares[1][3].tile == "core:wall"


def test_starting_a_mod_and_a_level_from_another_screen(desk):
    opening.edit_new_mod(desk.app)
    desk.keys("ENTER")
    assert desk.app.top.level.name == "my_mod:room"
    opening.edit_new_level(desk.app, "my_mod")
    desk.type("room")
    desk.keys("ENTER")
    assert "already" in desk.words
    desk.type("s")
    desk.keys("ENTER S")
    assert isinstance(desk.app.top, EditorScreen) and "my_mod:rooms" in desk.app.content.scenarios


def test_a_crash_leaves_the_draft_on_disk(desk, home):
    desk.drag((1, 0))
    show_crash(desk.app, RuntimeError("broken"))
    assert "@#.." in (home / "drafts/demo_room.toml").read_text()


def test_a_large_map_zooms_about_the_pointer_and_pans(desk):
    for side in ("right", "bottom"):
        desk.draft.resize(side, 200, "core:floor")
    desk.keys("H")
    view, point = desk.editor.viewport, desk.point_of((20, 15))
    desk.editor.on_wheel(point, -2)
    assert (view.zoom, desk.editor.cursor) == (3, (20, 15))
    desk.editor.on_press(point, False)
    desk.editor.on_pointer((point[0] - 48, point[1]))
    desk.editor.on_release(point)
    desk.editor.on_pointer(point)
    assert desk.editor.cursor == (22, 15)
