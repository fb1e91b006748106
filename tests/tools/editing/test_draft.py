from hypothesis import given, settings
from hypothesis import strategies as st
from tests.support import load_mods

from tilewright.content.catalog import Catalog
from tilewright.content.definitions.areas import AreaDef
from tilewright.tools.editing import shapes
from tilewright.tools.editing.draft import Brush, Draft
from tilewright.tools.editing.lettering import lettered, shows
from tilewright.tools.editing.level import Level
from tilewright.tools.editing.toolbox import Toolbox

LEGEND = {
    "#": "core:wall",
    ".": "core:floor",
    "@": {"tile": "core:floor", "player": True},
    "r": {"tile": "core:floor", "entity": "a:rat", "item": "a:coin", "state": {"sly": True}, "label": "boss"},
    "+": {"tile": "a:gate", "state": {"open": True}, "label": "east", "link": {"area": "a:cave"}},
}
WALL = Brush("tile", "core:wall")


def drawn(text, legend=LEGEND):
    return Draft(AreaDef(map=text.replace("/", "\n"), legend=legend))


def text_of(draft):
    return "/".join(lettered(draft, AreaDef(map="#", legend=LEGEND).legend, Catalog()).rows)


def test_lines_rectangles_and_fills():
    draft = drawn("....../....../....../......")
    draft.paint(shapes.rectangle((3, 2), (0, 0), is_hollow=True), WALL)
    assert text_of(draft) == "####../#..#../####../......"
    draft.paint(draft.region((1, 1)), WALL)
    draft.paint(shapes.line((2, 3), (9, 3)), WALL)
    assert text_of(draft) == "####../####../####../..####"


def test_a_stroke_is_undone_as_one_and_a_new_one_ends_redo():
    draft = drawn("...")
    draft.paint([(0, 0)], WALL)
    draft.paint([(1, 0)], WALL)
    draft.undo()
    assert (text_of(draft), draft.can_undo) == ("...", False)
    draft.redo()
    assert text_of(draft) == "##."
    draft.undo()
    draft.paint([(2, 0)], WALL)
    draft.commit()
    assert not draft.can_redo


def test_there_is_one_player_who_shares_no_square_with_an_entity():
    draft = drawn("@.r")
    draft.paint([(1, 0), (2, 0)], Brush("player"))
    draft.paint([(1, 0)], Brush("entity", "a:rat"))
    draft.paint([(1, 0)], draft.picked((2, 0)))
    draft.erase([(1, 0)], "core:floor")
    assert text_of(draft) == ".@r"


def test_erasing_takes_one_layer_at_a_time():
    draft, seen = drawn("r#"), []
    for _ in range(3):
        draft.erase([(0, 0), (1, 0)], "core:floor")
        seen.append((draft.at((0, 0)).entity, draft.at((0, 0)).item, draft.at((1, 0)).tile))
    assert seen == [(None, "a:coin", "core:floor"), (None, None, "core:void"), (None, None, "core:floor")]


def test_painting_keeps_what_belongs_to_the_square_and_picking_copies_it():
    draft = drawn("r+.")
    draft.paint([(2, 0)], draft.picked((1, 0)))
    draft.paint([(0, 0), (1, 0)], WALL)
    assert (draft.at((0, 0)).state, draft.at((1, 0)).state) == ({"sly": True}, {})
    assert (draft.at((1, 0)).label, draft.at((1, 0)).link.area) == ("east", "a:cave")
    assert text_of(draft).endswith("+")


def test_resizing_never_cuts_off_the_player():
    draft = drawn("#@#/###")
    for side, amount in [
        ("top", 1),
        ("left", -1),
        ("left", -1),
        ("right", 2),
        ("bottom", -1),
        ("bottom", -1),
    ]:
        draft.resize(side, amount, "core:floor")
    assert text_of(draft) == "..../@#.."


@settings(max_examples=60)
@given(
    st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2), st.sampled_from(["void", "floor", "wall"]))),
    st.sampled_from([{"#": "core:wall"}, {"#": "core:wall", " ": "core:floor"}]),
)
def test_blank_squares_survive_being_written_as_a_map(strokes, legend):
    area = AreaDef(map="###\n# #\n#", legend=legend)
    draft = Draft(area)
    for x, y, tile in strokes:
        draft.paint([(x, y)], Brush("tile", f"core:{tile}"))
    rows, added = lettered(draft, area.legend, Catalog())
    assert shows(AreaDef(map="\n".join(rows), legend=area.legend | added), draft)


def toolbox_on(text, tool):
    level = Level(load_mods(), AreaDef(map=text.replace("/", "\n"), legend=LEGEND), None)
    toolbox = Toolbox(level)
    toolbox.tool = tool
    return toolbox, level.draft


def test_a_rectangle_follows_the_mouse_and_stays_on_the_map():
    toolbox, draft = toolbox_on(".../.../...", "outline")
    toolbox.press((-3, -1))
    assert text_of(draft) == ".../.../..."
    toolbox.drag((1, 1))
    toolbox.drag((7, 2))
    assert text_of(draft) == "###/#.#/###"
    toolbox.cancel()
    assert (text_of(draft), draft.can_undo) == (".../.../...", False)


def test_one_stroke_erases_one_layer_however_often_it_passes():
    toolbox, draft = toolbox_on("###", "erase")
    toolbox.press((0, 0))
    toolbox.drag((2, 0))
    toolbox.drag((0, 0))
    assert text_of(draft) == "..."
