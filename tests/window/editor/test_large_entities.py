"""Entities that fill several squares or share one, in the editor."""

import random

from tests.window.editor.desk import Desk
from tests.window.giants import giants

from tilewright.authoring.editor.sketch import Brush
from tilewright.coordinates import covered

OGRE = Brush("entity", "giants:ogre")


def desk_of(folder, map, **changes):
    return Desk(giants(folder, map=map, **changes).content, "giants:hall")


def entities_of(desk):
    squares = covered(0, 0, (desk.sketch.width, desk.sketch.height))
    return {at: name for at in squares if (name := desk.sketch.at(at).entity)}


def test_the_editor_paints_only_where_there_is_room(tmp_path):
    desk = desk_of(tmp_path, "\n.......\n.......\n@......\n")
    desk.editor.toolbox.choose(OGRE)
    desk.drag((0, 0), (6, 0))
    assert list(entities_of(desk)) == [(0, 0), (2, 0), (4, 0)]
    desk.editor.toolbox.choose(Brush("entity", "giants:rat"))
    desk.click((1, 1))
    assert "no room" in desk.text
    desk.keys("P")
    desk.click((3, 1))
    desk.editor.toolbox.choose(Brush("entity", "giants:ghost"))
    desk.click((5, 1))
    assert (list(entities_of(desk))[3:], desk.sketch.player) == ([(5, 1)], (0, 2))


def test_the_editor_paints_a_large_one_over_no_wall_unless_it_stands_in_one(tmp_path):
    desk = desk_of(tmp_path, "\n@....##\n..#..##\n")
    desk.editor.toolbox.choose(OGRE)
    desk.drag((1, 0), (5, 0))
    assert list(entities_of(desk)) == [(3, 0), (5, 0)]


def test_the_editor_picks_and_erases_by_any_square(tmp_path):
    desk = desk_of(tmp_path, "\n@O..\n..>.\n")
    desk.keys("I")
    desk.click((2, 1))
    assert desk.editor.toolbox.brush == OGRE
    desk.keys("E")
    desk.drag((1, 1), (2, 1))
    assert (entities_of(desk), desk.sketch.at((2, 1)).tile) == ({}, "giants:exit")


def test_resizing_removes_what_it_cuts_and_spares_a_large_player(tmp_path):
    desk = desk_of(tmp_path, "\n@.O.\n....\n", player="size = [2, 2]")
    desk.keys("T")
    desk.click(("right", -1), ("bottom", -1))
    assert (entities_of(desk), desk.sketch.width, desk.sketch.height) == ({}, 3, 2)
    desk.click(("right", 1))
    assert entities_of(desk) == {(2, 0): "giants:ogre"}


def test_no_drawing_lets_solid_things_overlap_or_hang_off_the_map(tmp_path):
    desk, dice = desk_of(tmp_path, "\n@......\n" + ".......\n" * 5, player="size = [2, 1]"), random.Random(1)
    toolbox, definitions = desk.editor.toolbox, desk.app.content.catalog.entity
    for _ in range(400):
        toolbox.choose(Brush("entity", "giants:" + dice.choice(["ogre", "worm", "rat", "ghost"])))
        toolbox.tool = dice.choice(["paint", "rectangle", "outline", "fill", "player", *["erase"] * 6])
        toolbox.press((dice.randint(-1, 7), dice.randint(-1, 6)))
        toolbox.drag((dice.randint(-1, 7), dice.randint(-1, 6)))
        toolbox.release()
        bodies = [*entities_of(desk).items(), (desk.sketch.player, "giants:knight")]
        filled = [
            at
            for top, name in bodies
            if definitions[name].solid
            for at in covered(*top, definitions[name].size)
        ]
        assert len(filled) == len(set(filled))
        assert all(map(desk.sketch.contains, filled))


def test_the_solvers_trail_and_the_trial_go_diagonally(tmp_path):
    desk = desk_of(tmp_path, "\n@..\n...\n..>\n")
    desk.solve()
    assert (desk.editor.bench.solving.trail, "↘ ↘" in desk.text) == ([(0, 0), (1, 1), (2, 2)], True)
    quads = desk.editor.beneath()[-1].quads
    assert (15.5, 15.5) in zip(quads[::12], quads[1::12], strict=True)
    desk.keys("F6")
    desk.wait(2)
    assert "You win!" in desk.text
