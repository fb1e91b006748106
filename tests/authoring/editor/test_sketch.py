from hypothesis import given, settings
from hypothesis import strategies as st
from tests.support import load_mods

from tilewright.authoring.editor import shapes
from tilewright.authoring.editor.letters import lettered, shows
from tilewright.authoring.editor.level import Level
from tilewright.authoring.editor.sketch import Brush, Sketch
from tilewright.authoring.editor.toolbox import Toolbox
from tilewright.mods.catalog import Catalog
from tilewright.mods.schema.areas import AreaDef

LEGEND = {
    "#": "core:wall",
    ".": "core:floor",
    "@": {"tile": "core:floor", "player": True},
    "r": {"tile": "core:floor", "entity": "a:rat", "item": "a:coin", "state": {"sly": True}, "label": "boss"},
    "+": {"tile": "a:gate", "state": {"open": True}, "label": "east", "link": {"area": "a:cave"}},
}
WALL = Brush("tile", "core:wall")


def drawn(text, legend=LEGEND):
    return Sketch(AreaDef(map=text.replace("/", "\n"), legend=legend))


def text_of(sketch):
    return "/".join(lettered(sketch, AreaDef(map="#", legend=LEGEND).legend, Catalog()).rows)


def test_lines_rectangles_and_fills():
    sketch = drawn("....../....../....../......")
    sketch.paint(shapes.rectangle((3, 2), (0, 0), is_hollow=True), WALL)
    assert text_of(sketch) == "####../#..#../####../......"
    sketch.paint(sketch.region((1, 1)), WALL)
    sketch.paint(shapes.line((2, 3), (9, 3)), WALL)
    assert text_of(sketch) == "####../####../####../..####"


def test_a_stroke_is_undone_as_one_and_a_new_one_ends_redo():
    sketch = drawn("...")
    sketch.paint([(0, 0)], WALL)
    sketch.paint([(1, 0)], WALL)
    sketch.undo()
    assert (text_of(sketch), sketch.can_undo) == ("...", False)
    sketch.redo()
    assert text_of(sketch) == "##."
    sketch.undo()
    sketch.paint([(2, 0)], WALL)
    sketch.commit()
    assert not sketch.can_redo


def test_there_is_one_player_who_shares_no_square_with_an_entity():
    sketch = drawn("@.r")
    sketch.paint([(1, 0), (2, 0)], Brush("player"))
    sketch.paint([(1, 0)], Brush("entity", "a:rat"))
    sketch.paint([(1, 0)], sketch.picked((2, 0)))
    sketch.erase([(1, 0)], "core:floor")
    assert text_of(sketch) == ".@r"


def test_erasing_takes_one_layer_at_a_time():
    sketch, seen = drawn("r#"), []
    for _ in range(3):
        sketch.erase([(0, 0), (1, 0)], "core:floor")
        seen.append((sketch.at((0, 0)).entity, sketch.at((0, 0)).item, sketch.at((1, 0)).tile))
    assert seen == [(None, "a:coin", "core:floor"), (None, None, "core:void"), (None, None, "core:floor")]


def test_painting_keeps_what_belongs_to_the_square_and_picking_copies_it():
    sketch = drawn("r+.")
    sketch.paint([(2, 0)], sketch.picked((1, 0)))
    sketch.paint([(0, 0), (1, 0)], WALL)
    assert (sketch.at((0, 0)).state, sketch.at((1, 0)).state) == ({"sly": True}, {})
    assert (sketch.at((1, 0)).label, sketch.at((1, 0)).link.area) == ("east", "a:cave")
    assert text_of(sketch).endswith("+")


def test_resizing_never_cuts_off_the_player():
    sketch = drawn("#@#/###")
    for side, amount in [
        ("top", 1),
        ("left", -1),
        ("left", -1),
        ("right", 2),
        ("bottom", -1),
        ("bottom", -1),
    ]:
        sketch.resize(side, amount, "core:floor")
    assert text_of(sketch) == "..../@#.."


@settings(max_examples=60)
@given(
    st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2), st.sampled_from(["void", "floor", "wall"]))),
    st.sampled_from([{"#": "core:wall"}, {"#": "core:wall", " ": "core:floor"}]),
)
def test_blank_squares_survive_being_written_as_a_map(strokes, legend):
    area = AreaDef(map="###\n# #\n#", legend=legend)
    sketch = Sketch(area)
    for x, y, tile in strokes:
        sketch.paint([(x, y)], Brush("tile", f"core:{tile}"))
    rows, added = lettered(sketch, area.legend, Catalog())
    assert shows(AreaDef(map="\n".join(rows), legend=area.legend | added), sketch)


def toolbox_on(text, tool):
    level = Level(load_mods(), AreaDef(map=text.replace("/", "\n"), legend=LEGEND), None)
    toolbox = Toolbox(level)
    toolbox.tool = tool
    return toolbox, level.sketch


def test_a_rectangle_follows_the_mouse_and_stays_on_the_map():
    toolbox, sketch = toolbox_on(".../.../...", "outline")
    toolbox.press((-3, -1))
    assert text_of(sketch) == ".../.../..."
    toolbox.drag((1, 1))
    toolbox.drag((7, 2))
    assert text_of(sketch) == "###/#.#/###"
    toolbox.cancel()
    assert (text_of(sketch), sketch.can_undo) == (".../.../...", False)


def test_one_stroke_erases_one_layer_however_often_it_passes():
    toolbox, sketch = toolbox_on("###", "erase")
    toolbox.press((0, 0))
    toolbox.drag((2, 0))
    toolbox.drag((0, 0))
    assert text_of(sketch) == "..."
